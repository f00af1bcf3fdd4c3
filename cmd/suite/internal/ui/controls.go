package ui

import (
	"parlour/fonts"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// NameFont is the type of names under pictures.
var NameFont = fonts.Font{Role: fonts.Medium, Size: widget.SmallText}

// Button returns a plain button with a message on it.
func (c *Context) Button(text game.MessageID, onClick func()) *widget.Button {
	button := widget.NewButton(c.Text(text), onClick)
	if c.IsYoung() {
		button.Icon = youngPictures[text]
	}
	return button
}

// PrimaryButton returns a button in the accent colour. Show one at a time.
func (c *Context) PrimaryButton(text game.MessageID, onClick func()) *widget.Button {
	button := c.Button(text, onClick)
	button.Style = widget.Primary
	return button
}

// IconButton returns a quiet button with only an icon, and a tip that names it.
func (c *Context) IconButton(picture *paint.Picture, tip game.MessageID, onClick func()) *widget.Button {
	return widget.NewIconButton(picture, c.Text(tip), onClick)
}

// ToolButton returns an outlined button with only an icon, to share a row with others.
func (c *Context) ToolButton(picture *paint.Picture, tip game.MessageID, onClick func()) *widget.Button {
	button := widget.Growing(c.IconButton(picture, tip, onClick))
	button.Style = widget.Plain
	return button
}

// Note returns a message in small, muted type.
func (c *Context) Note(text game.MessageID) *widget.Label { return widget.NewNote(c.Text(text)) }

// Labelled puts a small label over controls.
func Labelled(label string, controls ...widget.Element) *widget.Box {
	column := widget.NewColumn(widget.NewNote(label))
	column.Gap = 2
	column.Add(controls...)
	return column
}

// TightColumn returns a column with no gaps, for lines of text that belong together.
func TightColumn(lines ...widget.Element) *widget.Box {
	column := widget.NewColumn(lines...)
	column.Gap = 0
	return column
}

// NewComplaint returns a hidden label for what is wrong with a field.
func NewComplaint() *widget.Label {
	complaint := widget.NewNote("")
	complaint.Tone = widget.Danger
	complaint.Hidden = true
	return complaint
}

// Complain shows an error in a label that NewComplaint made, or hides the label if there is none.
func (c *Context) Complain(complaint *widget.Label, err error) {
	complaint.Hidden = err == nil
	if err != nil {
		complaint.Text = c.Sentence(game.Explain(err))
	}
}

// Rule is a thin line between the parts of a column.
type Rule struct {
	widget.Widget
}

// Measure asks for one step of the spacing grid.
func (*Rule) Measure(width float64) paint.Point { return paint.Pt(width, widget.Gap) }

// Draw paints the line.
func (r *Rule) Draw(c paint.Canvas) {
	c.Box(paint.Around(r.Bounds().Center(), r.Bounds().W, 1), 0, r.Theme().Line)
}

// ProgressBar shows how much of some work is done.
type ProgressBar struct {
	widget.Widget
	// Done runs from 0 to 1.
	Done float64
}

// Measure asks for one step of the spacing grid.
func (*ProgressBar) Measure(width float64) paint.Point { return paint.Pt(width, widget.Gap) }

// Draw paints the track and the part that is done.
func (p *ProgressBar) Draw(c paint.Canvas) {
	const radius = 3
	track := p.Bounds().InsetXY(0, 1)
	filled, _ := track.CutLeft(track.W * p.Done)
	c.Box(track, radius, p.Theme().Line.Fade(0.5))
	c.Box(filled, radius, p.Theme().Accent)
}
