package play

import (
	"math"

	"parlour/widget"
	"parlour/widget/paint"
)

// bannerButton is a button that gives up its words for a picture where there is no room for them.
type bannerButton struct {
	*widget.Button
	label   string
	picture *paint.Picture
}

func (b *bannerButton) setWorded(worded, young bool) {
	b.Text = ""
	b.Tip = b.label
	b.Icon = b.picture
	if worded {
		b.Text = b.label
		b.Tip = ""
	}
	if worded && !young {
		b.Icon = nil
	}
}

// Layout fits the banner into the footer, whose height must not change, or the board would shrink at a win.
// The details stand beside the buttons, or else under them. With no room at all they become a tip.
func (b *banner) Layout() {
	area := b.Bounds().InsetXY(2*widget.Gap, 0)
	b.title.Font.Size = widget.HeadingText
	buttonsWidth := b.fitButtons(area.W)
	buttons, beside := area.CutRight(buttonsWidth + widget.Gap)
	if b.heading.Measure(area.W).X > beside.W { // or a long word would break
		b.title.Font.Size = widget.BodyText
	}
	heading := b.heading.Measure(beside.W)
	besideHeight := b.detail.Measure(beside.W).Y
	underHeight := b.detail.Measure(area.W).Y
	topRow := max(widget.ControlHeight, heading.Y)

	b.detail.Hidden = false
	b.Tip = ""
	switch {
	case heading.Y+besideHeight <= area.H:
		top := area.Center().Y - (heading.Y+besideHeight)/2
		b.heading.Place(paint.R(beside.X, top, beside.W, heading.Y))
		b.detail.Place(paint.R(beside.X, top+heading.Y, beside.W, besideHeight))
	case topRow+underHeight <= area.H:
		top := area.Center().Y - (topRow+underHeight)/2
		b.heading.Place(paint.R(beside.X, top, beside.W, topRow))
		b.detail.Place(paint.R(area.X, top+topRow, area.W, underHeight))
		buttons = paint.R(buttons.X, top, buttons.W, topRow)
	default:
		b.heading.Place(beside)
		b.detail.Hidden = true
		b.Tip = b.detail.Text
	}
	b.buttons.Place(paint.Around(buttons.Center(), buttons.W, widget.ControlHeight))
}

// fitButtons takes the words off buttons, from the last, until they fit beside the heading. It returns their width.
func (b *banner) fitButtons(room float64) float64 {
	all := []*bannerButton{b.next, b.again, b.review, b.goBack}
	young := b.ui.IsYoung()
	for _, button := range all {
		button.setWorded(true, young)
	}
	width := func() float64 { return b.buttons.Measure(math.MaxInt16).X }
	room -= b.heading.Measure(room).X + widget.Gap
	for i := len(all) - 1; i >= 0 && width() > room; i-- {
		all[i].setWorded(false, young)
	}
	return width()
}
