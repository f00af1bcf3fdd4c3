package window

import (
	"time"

	"parlour/widget"
	"parlour/widget/paint"
)

const (
	// settleTime is how long after a resize the pointer's place may still jump, because the window has moved under it.
	settleTime = time.Second / 2
	// tremor is how far the pointer may move, in logical pixels, and still be at the place of a click.
	tremor = 4
)

// mouseTick is all that the engine tells of the mouse in one tick. Of the pointer's way it has only the end.
type mouseTick struct {
	at                      paint.Point // in logical pixels
	down, pressed, released bool        // of the main button
	cancelled               bool        // the other button was pressed
	notches                 float64
}

func (t mouseTick) clicks() bool { return t.pressed || t.released }

// mouse turns ticks into pointer events.
type mouse struct {
	at      paint.Point
	placed  bool // the pointer's first place is known
	pressed bool // the root has had a Press, and no Release yet
}

// hasMoved reports whether the pointer is somewhere else than in the last tick.
func (m *mouse) hasMoved(tick mouseTick) bool { return m.placed && tick.at.Sub(m.at).Length() > tremor }

// abandon ends a press with no click and no drop.
func (m *mouse) abandon(root *widget.Root) {
	m.pressed = false
	root.CancelPress()
}

// deliver sends a tick's events to the root, and reports whether there were any.
// Without hovers, moves count only while the button is held.
func (m *mouse) deliver(root *widget.Root, tick mouseTick, hovers bool) (delivered bool) {
	send := func(action widget.PointerAction) {
		event := widget.PointerEvent{Action: action, At: tick.at}
		if action == widget.Wheel {
			event.Notches = tick.notches
		}
		root.Pointer(event)
		delivered = true
	}
	if tick.cancelled && m.pressed {
		m.abandon(root)
		delivered = true
	}
	if m.placed && tick.at != m.at && (m.pressed || hovers) {
		send(widget.Move)
	}
	m.at = tick.at
	m.placed = true

	// A tick may hold both a press and a release. If the button was down before it, the release came first.
	wasPressed := m.pressed
	if wasPressed && (tick.released || !tick.down) {
		m.pressed = false
		send(widget.Release)
	}
	if tick.pressed && !tick.cancelled {
		m.pressed = true
		send(widget.Press)
		if tick.released && !wasPressed {
			m.pressed = false
			send(widget.Release)
		}
	}
	if tick.notches != 0 {
		send(widget.Wheel)
	}
	return delivered
}
