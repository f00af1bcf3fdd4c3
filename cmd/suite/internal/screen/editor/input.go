package editor

import (
	"image"
	"math"

	"parlour/widget"
	"parlour/widget/paint"
)

// leap is how many squares the paging keys move the cursor.
const leap = 10

// wheelStep is how much one notch of the wheel magnifies.
const wheelStep = 1.25

// cursorKeys says how far each key moves the cursor.
var cursorKeys = map[widget.Key]image.Point{
	widget.KeyLeft:     {-1, 0},
	widget.KeyRight:    {1, 0},
	widget.KeyUp:       {0, -1},
	widget.KeyDown:     {0, 1},
	widget.KeyHome:     {-leap, 0},
	widget.KeyEnd:      {leap, 0},
	widget.KeyPageUp:   {0, -leap},
	widget.KeyPageDown: {0, leap},
}

// HandlePointer paints while the button is held, and zooms by the wheel.
func (b *Board) HandlePointer(e widget.PointerEvent) bool {
	b.pointer = e.At
	switch {
	case e.Action == widget.Wheel:
		b.view.zoom(math.Pow(wheelStep, e.Notches), e.At)
	case e.Action == widget.Press:
		b.pressAt(e.At)
	case b.stroke != nil && e.Action == widget.Release:
		b.stroke.end()
		b.stroke = nil
	case b.stroke != nil && b.Pressed():
		b.dragTo(e.At)
	}
	return true
}

// pressAt begins a stroke, if the press is on a square.
func (b *Board) pressAt(at paint.Point) {
	b.stroke = nil
	if !b.view.area().Contains(at) {
		return
	}
	b.Focus()
	b.cursor = b.within(b.view.squareAt(at))
	b.stroke = beginStroke(b.draft, b.inHand(), b.cursor)
}

// dragTo extends the stroke. Beyond the view it goes on by one square at a time, and the view follows.
func (b *Board) dragTo(at paint.Point) {
	area := b.view.area()
	reach := area.Inset(-b.view.side() / 2)
	reached := paint.Pt(clamp(at.X, reach.X, reach.Right()), clamp(at.Y, reach.Y, reach.Bottom()))
	square := b.view.squareAt(reached)
	b.stroke.extend(square)
	b.cursor = b.within(square)
	if !area.Contains(at) {
		b.view.reveal(b.cursor, 0)
	}
}

// HandleKey moves the cursor, paints, clears and turns squares, and picks brushes by their digits.
func (b *Board) HandleKey(e widget.KeyEvent) bool {
	offset, moves := cursorKeys[e.Key]
	if moves && e.Modifiers == widget.Shift {
		b.paintToward(offset)
		return true
	}
	brush := int(e.Key - '1')
	switch {
	case moves && e.Modifiers == 0:
		b.GoTo(b.cursor.Add(offset))
	case e.Activates():
		b.atCursor(func() { beginStroke(b.draft, b.inHand(), b.cursor).end() })
	case e.Is(widget.KeyDelete) || e.Is(widget.KeyBackspace):
		b.atCursor(func() { b.draft.put(b.draft.ground(), b.cursor) })
	case e.Letter == 'r' && e.Modifiers == 0:
		b.atCursor(func() { turn(b.draft, b.cursor) })
	case e.Modifiers == 0 && brush >= 0 && brush < len(b.draft.drafting.Brushes):
		b.brush = brush
	default:
		return false
	}
	b.stroke = nil
	return true
}

// atCursor scrolls to the cursor, and makes a change that is a step of its own to undo.
func (b *Board) atCursor(change func()) {
	b.GoTo(b.cursor)
	b.draft.endGesture()
	change()
}

// paintToward is a drag by the keys.
func (b *Board) paintToward(offset image.Point) {
	if !b.strokeGoesOn() {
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

// strokeGoesOn reports whether nothing has happened since the last stroke reached the cursor.
func (b *Board) strokeGoesOn() bool {
	if b.stroke == nil {
		return false
	}
	return b.stroke.brush == b.inHand() && b.stroke.at == b.cursor && b.draft.gesture == painting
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
