package widget

import "parlour/widget/paint"

// How a dialog looks.
const (
	dialogWidth               = 480
	dimColor      paint.Color = 0x0B1110 // laid over the window behind
	dialogDimming             = 0.55     // the opacity of that colour
)

// Dialog floats over the window and takes all input until it is closed, by its
// own button or by Alt+Left. Content that is too tall for the window scrolls.
type Dialog struct {
	Widget
	// Width is the dialog's width where the window has room. For a menu it is the greatest width.
	Width float64

	card        *Panel  // all that can be seen of the dialog, which itself covers the window
	scroll      *Scroll // holds the content
	closer      *Button // closes the dialog
	focusBefore *Widget // gets the focus back on closing
	anchor      *Widget // what a menu hangs under; nil for any other dialog
}

// NewDialog returns a dialog with a title, content, any buttons of its own, and last one that closes it.
func NewDialog(title, closeText string, content Element, buttons ...Element) *Dialog {
	d := &Dialog{Width: dialogWidth}
	d.scroll = Growing(NewScroll(content))
	d.closer = NewButton(closeText, d.Close)

	heading := NewHeading(title, HeadingText)
	footer := NewFlow(paint.Right, buttons...)
	footer.Add(d.closer)
	column := NewColumn(NewMargin(Gap/2, heading), d.scroll, NewMargin(Gap/2, footer))
	d.card = NewPanel(column)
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

// Layout centres the card in the window, or hangs a menu under its anchor.
func (d *Dialog) Layout() {
	if d.isMenu() {
		d.card.Place(d.menuArea())
		return
	}
	room := d.bounds.Inset(2 * Gap)
	width := min(d.Width, room.W)
	height := min(d.card.Measure(width).Y, room.H)
	d.card.Place(paint.Around(room.Center(), width, height))
}

// Draw dims the window behind.
func (d *Dialog) Draw(c paint.Canvas) {
	dimming := dialogDimming
	if d.isMenu() {
		dimming = menuDimming
	}
	c.Box(d.bounds, 0, dimColor.Fade(dimming))
}

// HandlePointer closes a menu on a press outside it. That press does nothing else.
func (d *Dialog) HandlePointer(e PointerEvent) bool {
	pressedOutside := e.Action == Press && !d.card.bounds.Contains(e.At)
	if !d.isMenu() || !pressedOutside {
		return false
	}
	d.Close()
	return true
}

// HandleKey closes on Alt+Left. In a menu, Up and Down move the focus.
func (d *Dialog) HandleKey(e KeyEvent) bool {
	switch {
	case e.Back():
		d.Close()
	case d.isMenu() && e.Is(KeyUp):
		d.Root().tab(backward)
	case d.isMenu() && e.Is(KeyDown):
		d.Root().tab(forward)
	default:
		return false
	}
	return true
}

// view lets the keys scroll the content wherever in the dialog the focus is.
func (d *Dialog) view() *Scroll { return d.scroll }
