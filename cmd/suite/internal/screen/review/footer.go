package review

import (
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	// leastComment is the width that the comment keeps before the button beside it gives up its words.
	leastComment = 280
	// roomyFooter is the least area that has room for the steppers beside a comment with a reason.
	roomyFooter = 700 * 70
)

// steppers are the buttons that go through the game. They stand in a row, or in a column if their place is narrow.
type steppers struct {
	widget.Widget
	replay *widget.Button
}

func (s *Screen) newSteppers() *steppers {
	stepper := func(picture *paint.Picture, tip game.MessageID, by int) *widget.Button {
		button := s.ui.IconButton(picture, tip, func() { s.step(by) })
		button.Repeats = true
		return button
	}
	all := &steppers{replay: s.ui.IconButton(icon.Resume, "review.replay", s.toggleReplay)}
	all.Add(stepper(icon.Previous, "review.previous", -1), all.replay, stepper(icon.Next, "review.next", 1))
	return all
}

// stepperPitch is the distance from the middle of one stepper to the next.
const stepperPitch = widget.ControlHeight + widget.Gap

func (s *steppers) Layout() {
	way := paint.Pt(stepperPitch, 0)
	if s.Bounds().W < s.Bounds().H {
		way = paint.Pt(0, stepperPitch)
	}
	for i, button := range s.Children() {
		middle := s.Bounds().Center().Add(way.Mul(float64(i - 1)))
		button.Base().Place(paint.Around(middle, widget.ControlHeight, widget.ControlHeight))
	}
}

// footer stands under the board, with the coach's comment and the ways to a hidden move.
type footer struct {
	*widget.Box
	comment       *widget.Label
	learn, reveal *widget.Button
	learnText     string
}

func (s *Screen) newFooter() *footer {
	f := &footer{
		comment:   widget.Growing(widget.NewLabel("")),
		learn:     s.ui.PrimaryButton("review.learn", s.learn),
		reveal:    s.ui.IconButton(icon.Look, "review.reveal", s.reveal),
		learnText: s.ui.Text("review.learn"),
	}
	f.comment.Font.Size = widget.SmallText
	f.learn.Icon = icon.Hint
	f.learn.Tip = s.ui.Text("review.learnTip")
	f.Box = widget.NewRow(f.comment, f.reveal, f.learn)
	return f
}

// Layout leaves the main button only its picture, where its words would crowd the comment.
func (f *footer) Layout() {
	f.learn.Text = f.learnText
	f.Box.Layout()
	if f.comment.Bounds().W < leastComment {
		f.learn.Text = ""
		f.Box.Layout()
	}
}

// Layout adds the steppers to the frame, and sees to it that the whole comment can be read.
func (s *Screen) Layout() {
	s.GameFrame.Layout()
	s.placeSteppers()
	s.growFooter()
}

// placeSteppers puts them before the footer or, where the comment needs all of that, beside the board.
func (s *Screen) placeSteppers() {
	shared := s.footer.Base()
	width := float64(len(s.steppers.Children()) * stepperPitch)
	if shared.Bounds().W*shared.Bounds().H < roomyFooter {
		shared = s.boards.Base()
		width = stepperPitch
	}
	taken, rest := shared.Bounds().CutLeft(width)
	s.steppers.Place(taken)
	shared.Place(rest)
}

// growFooter takes from the board the lines that a long reason lacks in a small window.
func (s *Screen) growFooter() {
	area := s.footer.Bounds()
	lacking := s.footer.comment.Measure(area.W).Y - area.H
	if lacking > 0 {
		_, board := s.boards.Bounds().CutBottom(lacking)
		s.boards.Place(board)
		s.footer.Place(paint.R(area.X, area.Y-lacking, area.W, area.H+lacking))
	}
}
