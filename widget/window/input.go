package window

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"parlour/widget"
	"parlour/widget/paint"
)

// readKeys asks the engine about the keyboard.
func readKeys(now time.Time) keyTick {
	tick := keyTick{text: ebiten.AppendInputChars(nil), modifiers: heldModifiers(), now: now}
	for _, key := range inpututil.AppendJustPressedKeys(inpututil.AppendPressedKeys(nil)) {
		place, known := keyOf(key, ebiten.IsNumLockOn())
		state := keyState{
			place:    place,
			pressed:  inpututil.IsKeyJustPressed(key),
			released: inpututil.IsKeyJustReleased(key),
		}
		if place > widget.KeySpace && (state.pressed || len(tick.text) > 0) {
			state.name = ebiten.KeyName(key)
		}
		if known && !slices.Contains(tick.keys, state) {
			tick.keys = append(tick.keys, state)
		}
	}
	return tick
}

// readMouse asks the engine about the mouse.
func readMouse(scale float64) mouseTick {
	_, notches := ebiten.Wheel()
	return mouseTick{
		at:        paint.Pt(ebiten.CursorPositionF()).Mul(1 / scale),
		down:      ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		pressed:   inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		released:  inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		cancelled: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		notches:   notches,
	}
}

// deliverInput sends this tick's events to the root, and reports whether there were any.
// A stalled tick holds the input of a long time, so a click in it may have been made anywhere, and at any turn.
func (w *Window) deliverInput(keys keyTick, stalled bool) bool {
	w.followFocus()
	paths := droppedPaths(ebiten.DroppedFiles())
	if len(paths) > 0 && w.options.OnDrop != nil {
		w.options.OnDrop(paths)
	}

	pointer := readMouse(w.scale())
	hasKeys := len(keys.text) > 0 || slices.ContainsFunc(keys.keys, func(key keyState) bool { return key.pressed })
	doubtful := stalled && pointer.clicks() && (hasKeys || w.mouse.hasMoved(pointer))
	if doubtful {
		w.mouse.abandon(w.root)
		pointer = mouseTick{at: pointer.at}
	}
	// The engine gives the pointer's place even where another window covers this one, which then has the keyboard.
	hovers := w.active && time.Since(w.resized) > settleTime
	pointed := w.mouse.deliver(w.root, pointer, hovers)
	leftOut := w.keyboard.deliver(w.root, keys, doubtful)
	if (leftOut || doubtful) && w.options.OnInputLost != nil {
		w.options.OnInputLost()
	}

	tapped := slices.ContainsFunc(keys.keys, func(key keyState) bool { return key.released })
	if tapped || pointer.pressed && pointer.released {
		wake() // a key or a button counts as down for the whole tick of its press
	}
	return pointed || hasKeys
}

func (w *Window) followFocus() {
	active := ebiten.IsFocused()
	if active == w.active {
		return
	}
	w.active = active
	if !active {
		w.root.ReleaseAll()
		w.root.PointerLeft()
	}
	if w.options.OnActive != nil {
		w.options.OnActive(active)
	}
}
