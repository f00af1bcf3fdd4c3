package paint

import (
	"testing"

	"parlour/widget/internal/stamp"
)

func TestABoxThinnerThanAPixelStillShows(t *testing.T) {
	frame := NewFrame(100, 100, 1)
	frame.Canvas().Box(R(10, 10, 20, 0.3), 2, Black)
	stamps := stamp.All(frame)
	if len(stamps) != 1 || stamps[0].To.Dy() != 1 {
		t.Errorf("got %v", stamps)
	}
}
