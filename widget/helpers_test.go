package widget

import (
	"testing"
	"time"

	"parlour/widget/paint"
)

// bench is a root of 400 by 300 with a column of elements in it.
type bench struct{ *Root }

func newBench(elements ...Element) bench {
	b := bench{NewRoot(NewColumn(elements...))}
	b.frame()
	return b
}

func (b bench) frame() *paint.Frame { return b.Render(400, 300, 1) }

func (b bench) wait(d time.Duration) {
	for end := b.now.Add(d); b.now.Before(end); {
		b.Advance(b.now.Add(10 * time.Millisecond))
	}
}

func (b bench) point(action PointerAction, at paint.Point) {
	b.Pointer(PointerEvent{Action: action, At: at})
}

func (b bench) click(at paint.Point) {
	b.wait(doubleClickTime)
	b.point(Press, at)
	b.point(Release, at)
}

func (b bench) press(modifiers Modifiers, keys ...Key) {
	for _, key := range keys {
		b.KeyDown(KeyEvent{Key: key, Modifiers: modifiers})
		b.KeyUp(key)
	}
}

func (b bench) write(text string) {
	for _, letter := range text {
		b.Type(letter)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
