package editor

import (
	"parlour/fonts"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// NewPalette returns a row of buttons that choose a board's brush.
func NewPalette(board *Board, say func(game.Message) string) widget.Element {
	row := widget.NewRow()
	row.Gap = widget.Gap / 2
	for i, brush := range board.draft.drafting.Brushes {
		s := &swatch{
			Button: *widget.NewButton("", func() { board.brush = i }),
			board:  board,
			brush:  i,
			name:   say(game.Say(brush.Name)),
		}
		s.Tip = say(game.Say("editor.brushTip").With("Brush", s.name).WithNumber("Key", i+1))
		s.Style = widget.Quiet
		row.Add(widget.Growing(s))
	}
	return row
}

// Usage says how the brush in hand is used.
func (b *Board) Usage() game.Message {
	switch {
	case turns(b.inHand()):
		return game.Say("editor.usage.turn")
	case b.inHand().Unique:
		return game.Say("editor.usage.move")
	case b.inHand().Marks[0] == b.draft.ground():
		return game.Say("editor.usage.clear")
	}
	return game.Say("editor.usage.paint")
}

const swatchHeight = 64

// swatch is the button of one brush.
type swatch struct {
	widget.Button
	board *Board
	brush int
	name  string
}

func (*swatch) Measure(width float64) paint.Point { return paint.Pt(width, swatchHeight) }

func (s *swatch) Draw(c paint.Canvas) {
	s.Button.Draw(c)
	theme := s.Theme()
	font := fonts.Font{Size: widget.SmallText}
	if s.brush == s.board.brush {
		font.Role = fonts.Bold
		theme.DrawChosen(c, s.Bounds(), widget.Radius)
	}
	name, picture := s.Bounds().InsetXY(3, 5).CutBottom(font.Height())
	c.Draw(s.board.draft.drafting.Brushes[s.brush].Picture, picture.Fit(1, 1))
	c.Caption(s.name, font, theme.Text, name.Shift(paint.Pt(0, 1)))
}
