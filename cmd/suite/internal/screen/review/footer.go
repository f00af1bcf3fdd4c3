package review

import (
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// leastComment is the width that the comment keeps before the button beside it gives up its words.
const leastComment = 240

// footer stands under the board, with the buttons that step through the game and the coach's comment.
type footer struct {
	*widget.Box
	comment               *widget.Label
	replay, learn, reveal *widget.Button
	learnText             string
}

func (s *Screen) newFooter() *footer {
	stepper := func(picture *paint.Picture, tip game.MessageID, by int) *widget.Button {
		button := s.ui.IconButton(picture, tip, func() { s.step(by) })
		button.Repeats = true
		return button
	}
	f := &footer{
		comment:   widget.Growing(widget.NewLabel("")),
		replay:    s.ui.IconButton(icon.Resume, "review.replay", s.toggleReplay),
		learn:     s.ui.PrimaryButton("review.learn", s.learn),
		reveal:    s.ui.IconButton(icon.Look, "review.reveal", s.reveal),
		learnText: s.ui.Text("review.learn"),
	}
	f.comment.Font.Size = widget.SmallText
	f.learn.Icon = icon.Hint
	f.learn.Tip = s.ui.Text("review.learnTip")
	previous := stepper(icon.Previous, "review.previous", -1)
	next := stepper(icon.Next, "review.next", 1)
	f.Box = widget.NewRow(previous, f.replay, next, f.comment, f.reveal, f.learn)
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
