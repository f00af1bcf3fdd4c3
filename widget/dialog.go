package widget

import "parlour/widget/paint"

// Dialog floats over the window and takes all input until it is closed, by its
// own button or by Alt+Left. Content that is too tall for the window scrolls.
type Dialog struct {
	Widget
	// Width is the dialog's width where the window has room.
	Width float64

	card        *Panel
	scroll      *Scroll
	closer      *Button
	focusBefore *Widget
}

// NewDialog returns a dialog with a title, content, any buttons of its own, and last one that closes it.
func NewDialog(title, closeText string, content Element, buttons ...Element) *Dialog {
	d := &Dialog{Width: 480, scroll: Growing(NewScroll(content))}
	footer := NewFlow(paint.Right, buttons...)
	d.closer = NewButton(closeText, d.Close)
	footer.Add(d.closer)
	d.card = NewPanel(NewColumn(NewMargin(Gap/2, NewHeading(title, HeadingText)), d.scroll, NewMargin(Gap/2, footer)))
	d.Add(d.card)
	return d
}

// Open shows a dialog, and gives the focus to its first control.
func (r *Root) Open(d *Dialog) {
	d.focusBefore = r.focus
	r.Add(d)
	d.Focus()
}

// FocusClose moves the focus of a dialog just opened to its closing button, and leaves the content at its top.
func (d *Dialog) FocusClose() {
	d.closer.Focus()
	d.scroll.wanted = nil
}

// Close removes the dialog, and gives the focus back.
func (d *Dialog) Close() {
	root := d.Root()
	if root == nil {
		return
	}
	d.Remove()
	root.setFocus(d.focusBefore)
}

// Layout centres the card in the window.
func (d *Dialog) Layout() {
	room := d.bounds.Inset(2 * Gap)
	width := min(d.Width, room.W)
	d.card.Place(paint.Around(room.Center(), width, min(d.card.Measure(width).Y, room.H)))
}

// Draw dims the window behind.
func (d *Dialog) Draw(c paint.Canvas) { c.Box(d.bounds, 0, paint.Color(0x0B1110).Fade(0.55)) }

// HandleKey closes on Alt+Left.
func (d *Dialog) HandleKey(e KeyEvent) bool {
	if e.Back() {
		d.Close()
	}
	return e.Back()
}

// view lets the keys scroll the content wherever in the dialog the focus is.
func (d *Dialog) view() *Scroll { return d.scroll }
