package editor

import (
	"image"
	"math"

	"parlour/widget"
	"parlour/widget/paint"
)

// leap is how many squares the paging keys move the cursor.
const leap = 10

var cursorKeys = map[widget.Key]image.Point{
	widget.KeyLeft: {-1, 0}, widget.KeyRight: {1, 0}, widget.KeyUp: {0, -1}, widget.KeyDown: {0, 1},
	widget.KeyHome: {-leap, 0}, widget.KeyEnd: {leap, 0}, widget.KeyPageUp: {0, -leap}, widget.KeyPageDown: {0, leap},
}

// HandlePointer paints while the button is held, and zooms by the wheel.
func (b *Board) HandlePointer(e widget.PointerEvent) bool {
	const wheelStep = 1.25
	b.pointer = e.At
	area := b.view.area()
	switch {
	case e.Action == widget.Wheel:
		b.view.zoom(math.Pow(wheelStep, e.Notches), e.At)
	case e.Action == widget.Press:
		b.stroke = nil
		if area.Contains(e.At) {
			b.Focus()
			b.cursor = b.within(b.view.squareAt(e.At))
			b.stroke = beginStroke(b.draft, b.inHand(), b.cursor)
		}
	case b.stroke == nil:
	case e.Action == widget.Release:
		b.stroke.end()
		b.stroke = nil
	case b.Pressed():
		// Beyond the view the stroke goes on by one square at a time, and the view follows.
		reach := area.Inset(-b.view.side() / 2)
		square := b.view.squareAt(paint.Pt(max(reach.X, min(e.At.X, reach.Right())), max(reach.Y, min(e.At.Y, reach.Bottom()))))
		b.stroke.extend(square)
		b.cursor = b.within(square)
		if !area.Contains(e.At) {
			b.view.reveal(b.cursor, 0)
		}
	}
	return true
}

// HandleKey moves the cursor, and paints with Shift held; acts on the cursor's square; and picks brushes by their digits.
func (b *Board) HandleKey(e widget.KeyEvent) bool {
	offset, moves := cursorKeys[e.Key]
	if moves && e.Modifiers == widget.Shift {
		b.paintToward(offset)
		return true
	}
	digit := int(e.Key - '1')
	switch {
	case moves && e.Modifiers == 0:
		b.GoTo(b.cursor.Add(offset))
	case e.Activates():
		b.atCursor(func() { beginStroke(b.draft, b.inHand(), b.cursor).end() })
	case e.Is(widget.KeyDelete) || e.Is(widget.KeyBackspace):
		b.atCursor(func() { b.draft.put(b.draft.ground(), b.cursor) })
	case e.Letter == 'r' && e.Modifiers == 0:
		b.atCursor(func() { turn(b.draft, b.cursor) })
	case e.Modifiers == 0 && digit >= 0 && digit < len(b.draft.drafting.Brushes):
		b.brush = digit
	default:
		return false
	}
	b.stroke = nil
	return true
}

// atCursor makes a change of its own, where it can be seen.
func (b *Board) atCursor(change func()) {
	b.GoTo(b.cursor)
	b.draft.endGesture()
	change()
}

// paintToward is a drag by the keys.
func (b *Board) paintToward(offset image.Point) {
	if b.stroke == nil || b.stroke.brush != b.inHand() || b.stroke.at != b.cursor || b.draft.gesture != painting {
		b.stroke = beginStroke(b.draft, b.inHand(), b.cursor)
	}
	if turns(b.inHand()) {
		b.GoTo(b.cursor)
		b.stroke.extend(b.cursor.Add(offset))
		return
	}
	b.GoTo(b.cursor.Add(offset))
	b.stroke.extend(b.cursor)
}

// HandleText zooms on plus and minus, wherever the keyboard has them.
func (b *Board) HandleText(letter rune) bool {
	switch letter {
	case '+', '=':
		b.ZoomIn()
	case '-':
		b.ZoomOut()
	default:
		return false
	}
	return true
}
