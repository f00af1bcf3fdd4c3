package paint

import (
	"testing"

	"parlour/widget/internal/stamp"
)

func TestPicturesAreKnownByContentAndSize(t *testing.T) {
	key := func(color Color, area Rect) uint64 {
		p := NewPicture(10, 10)
		frame := NewFrame(100, 100, 1.5)
		p.Solid(Circle(5, 5, 4), color)
		frame.Canvas().Draw(p, area)
		return stamp.All(frame)[0].Sprite.Key
	}
	first := key(White, R(0, 0, 15, 15))
	if first != key(White, R(20.3, 7.7, 15, 15)) {
		t.Error("a picture that has only moved needs a new bitmap")
	}
	if first == key(Black, R(0, 0, 15, 15)) || first == key(White, R(0, 0, 16, 15)) {
		t.Error("different pictures share a bitmap")
	}
}
