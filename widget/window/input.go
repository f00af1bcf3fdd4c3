package window

import (
	"io/fs"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"parlour/widget"
	"parlour/widget/paint"
)

// input turns the state that Ebitengine reports at each tick into events.
type input struct {
	pointer paint.Point
	placed  bool // the pointer's first place is known
	pressed bool
	active  bool
	held    []ebiten.Key
	resized time.Time
}

// settleTime is how long after a resize the pointer's place may still jump, because the window has moved under it.
const settleTime = time.Second / 2

// releaseKeys tells the root of keys that are up again, and reports whether
// there were any. It runs before the timers, so that a slow frame repeats no key.
func (in *input) releaseKeys(root *widget.Root) bool {
	count := len(in.held)
	in.held = slices.DeleteFunc(in.held, func(key ebiten.Key) bool {
		if ebiten.IsKeyPressed(key) {
			return false
		}
		ours, _ := keyOf(key)
		root.KeyUp(ours)
		return true
	})
	return len(in.held) < count
}

// deliver sends this tick's events to the root, and reports whether there were any.
func (in *input) deliver(w *Window) bool {
	active := ebiten.IsFocused()
	if active != in.active {
		in.active = active
		if !active {
			w.root.ReleaseAll()
		}
		if w.options.OnActive != nil {
			w.options.OnActive(active)
		}
	}
	paths := droppedPaths()
	if len(paths) > 0 && w.options.OnDrop != nil {
		w.options.OnDrop(paths)
	}
	pointed := in.deliverPointer(w.root, w.scale())
	return in.deliverKeys(w.root) || pointed
}

func (in *input) deliverPointer(root *widget.Root, scale float64) (delivered bool) {
	at := paint.Pt(ebiten.CursorPositionF())
	send := func(action widget.PointerAction, notches float64) {
		root.Pointer(widget.PointerEvent{Action: action, At: at.Mul(1 / scale), Notches: notches})
		in.pressed = action == widget.Press || in.pressed && action != widget.Release
		delivered = true
	}
	if at != in.pointer && in.placed && (in.pressed || time.Since(in.resized) > settleTime) {
		send(widget.Move, 0)
	}
	in.pointer = at
	in.placed = true
	// A tick may hold both a press and a release, and does not say in which order.
	wasPressed := in.pressed
	released := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	if wasPressed && (released || !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)) {
		send(widget.Release, 0)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		send(widget.Press, 0)
		if released && wasPressed {
			wake() // the next tick knows whether it is still down
		} else if released {
			send(widget.Release, 0)
		}
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		send(widget.Wheel, notches)
	}
	return delivered
}

// deliverKeys sends the keys that print, then their text, then the others:
// a tick does not keep their order, and text before Enter is the likely one.
func (in *input) deliverKeys(root *widget.Root) bool {
	pressed := inpututil.AppendJustPressedKeys(nil)
	text := ebiten.AppendInputChars(nil)
	press := func(printing bool) {
		for _, key := range pressed {
			if event, known := keyEvent(key); known && event.Key >= widget.KeySpace == printing {
				in.held = append(in.held, key)
				root.KeyDown(event)
			}
		}
	}
	press(true)
	for _, letter := range text {
		root.Type(letter)
	}
	press(false)
	if slices.ContainsFunc(pressed, inpututil.IsKeyJustReleased) {
		wake() // a key counts as down for the whole tick of its press
	}
	return len(pressed)+len(text) > 0
}

func droppedPaths() []string {
	files := ebiten.DroppedFiles()
	if files == nil {
		return nil
	}
	var paths []string
	entries, _ := fs.ReadDir(files, ".") // what cannot be listed was not dropped
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
