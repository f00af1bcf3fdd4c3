package workshop

import (
	"math"

	"parlour/widget"
	"parlour/widget/paint"
)

const (
	sliderHeight = 32
	knobSide     = 18
)

// slider picks a whole number from a range, with the mouse or the keys. It is told its value, and keeps none itself.
type slider struct {
	widget.Widget
	low, high, value int
	onChange         func(value int)
}

func newSlider(tip string, onChange func(value int)) *slider {
	return &slider{Widget: widget.Widget{Focusable: true, Tip: tip}, onChange: onChange}
}

func (*slider) Measure(width float64) paint.Point { return paint.Pt(width, sliderHeight) }

// track is the line that the middle of the knob moves along.
func (s *slider) track() paint.Rect {
	const thickness = 6
	return paint.Around(s.Bounds().Center(), s.Bounds().W-knobSide, thickness)
}

func (s *slider) Draw(c paint.Canvas) {
	theme := s.Theme()
	track := s.track()
	share := min(1, float64(s.value-s.low)/float64(max(1, s.high-s.low)))
	passed, _ := track.CutLeft(share * track.W)
	knob := paint.Around(track.At(share, 0.5), knobSide, knobSide)
	c.Box(track, track.H/2, theme.Muted.Fade(0.4))
	c.Box(passed, track.H/2, theme.Accent)
	c.Box(knob, knobSide/2, theme.Accent)
	if s.FocusShown() {
		theme.DrawFocus(c, knob, knobSide/2)
	}
}

func (s *slider) pick(value int) { s.onChange(max(s.low, min(value, s.high))) }

func (s *slider) HandlePointer(e widget.PointerEvent) bool {
	if e.Action == widget.Press || e.Action == widget.Move && s.Pressed() {
		share := (e.At.X - s.track().X) / s.track().W
		s.pick(s.low + int(math.Round(share*float64(s.high-s.low))))
	}
	return e.Action != widget.Wheel
}

func (s *slider) HandleKey(e widget.KeyEvent) bool {
	leap := max(1, (s.high-s.low)/10)
	switch {
	case e.Is(widget.KeyLeft):
		s.pick(s.value - 1)
	case e.Is(widget.KeyRight):
		s.pick(s.value + 1)
	case e.Is(widget.KeyPageUp):
		s.pick(s.value - leap)
	case e.Is(widget.KeyPageDown):
		s.pick(s.value + leap)
	case e.Is(widget.KeyHome):
		s.pick(s.low)
	case e.Is(widget.KeyEnd):
		s.pick(s.high)
	default:
		return false
	}
	return true
}
