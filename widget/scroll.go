package widget

import "parlour/widget/paint"

const (
	scrollStep  = 48 // for one notch of the wheel, or one arrow key
	barWidth    = 12
	shortestBar = 32
)

// scrollbar is the part that Scroll and List share: a view onto something taller.
type scrollbar struct {
	view           paint.Rect
	height, offset float64
	grip           float64 // where on the thumb it was taken hold of
	dragging       bool
}

func (s *scrollbar) needed() bool { return s.height > s.view.H+0.01 }

func (s *scrollbar) scrollTo(offset float64) { s.offset = max(0, min(offset, s.height-s.view.H)) }

// show scrolls as little as it must to bring a stretch of the content into view.
func (s *scrollbar) show(top, bottom float64) { s.scrollTo(min(top, max(s.offset, bottom-s.view.H))) }

func (s *scrollbar) thumb() paint.Rect {
	track, _ := s.view.CutRight(barWidth)
	length := min(track.H, max(shortestBar, track.H*track.H/s.height))
	return paint.R(track.X, track.Y+(track.H-length)*s.offset/(s.height-track.H), track.W, length)
}

func (s *scrollbar) draw(c paint.Canvas, theme Theme) {
	if s.needed() {
		c.Box(s.thumb().Inset(3), 3, theme.Muted.Fade(0.65))
	}
}

func (s *scrollbar) handlePointer(e PointerEvent, pressed bool) bool {
	if !s.needed() {
		return false
	}
	thumb := s.thumb()
	if e.Action == Press {
		s.dragging = e.At.X >= thumb.X
		s.grip = thumb.H / 2
		if thumb.Contains(e.At) {
			s.grip = e.At.Y - thumb.Y
		}
	}
	switch {
	case e.Action == Wheel:
		s.scrollTo(s.offset - e.Notches*scrollStep)
		return true
	case s.dragging && (pressed || e.Action == Press):
		s.scrollTo((e.At.Y - s.grip - s.view.Y) / max(1, s.view.H-thumb.H) * (s.height - s.view.H))
		return true
	}
	return s.dragging && e.Action == Release
}

// Scroll shows content that may be taller than itself. It follows the wheel,
// its bar, the focus, and the keys that page if no widget takes them.
type Scroll struct {
	Widget
	// Padding is a margin that scrolls with the content, and gives focus rings room.
	Padding float64

	content Element
	bar     scrollbar
	wanted  *Widget // to bring into view at the next layout
}

// scroller is a Scroll or a Dialog, or any element that embeds one.
type scroller interface{ view() *Scroll }

func (s *Scroll) view() *Scroll { return s }

// NewScroll returns a scrolling view of content. Make it Focusable if nothing inside it is.
func NewScroll(content Element) *Scroll {
	scroll := &Scroll{Widget: Widget{Clips: true}, Padding: Gap / 2, content: content}
	scroll.Add(content)
	return scroll
}

// Measure asks for room for all of the content.
func (s *Scroll) Measure(width float64) paint.Point {
	return s.content.Measure(width - 2*s.Padding).Add(paint.Pt(2*s.Padding, 2*s.Padding))
}

// Layout places the content, which fills the view if it is shorter.
func (s *Scroll) Layout() {
	area := s.bounds.Inset(s.Padding)
	s.bar.view, s.bar.height = s.bounds, s.Measure(s.bounds.W).Y
	if s.bar.needed() {
		area.W -= max(0, barWidth-s.Padding)
		area.H = s.content.Measure(area.W).Y
		s.bar.height = area.H + 2*s.Padding
	}
	if s.wanted != nil && !s.bounds.Empty() {
		s.content.Base().Place(area)
		layoutTree(s.content)
		target := s.wanted.bounds.Inset(-Gap)
		if list, ok := s.wanted.element.(interface{ chosenArea() paint.Rect }); ok {
			target = list.chosenArea().Inset(-Gap) // all of a list may not fit
		}
		s.bar.show(target.Y-s.bounds.Y, target.Bottom()-s.bounds.Y)
		s.wanted = nil
	}
	s.bar.scrollTo(s.bar.offset)
	s.content.Base().Place(area.Shift(paint.Pt(0, -s.bar.offset)))
}

// DrawOver paints the bar, if there is anything to scroll.
func (s *Scroll) DrawOver(c paint.Canvas) { s.bar.draw(c, s.Theme()) }

// HandlePointer takes the wheel and the bar.
func (s *Scroll) HandlePointer(e PointerEvent) bool { return s.bar.handlePointer(e, s.Pressed()) }

// followKey takes Up, Down, Page Up, Page Down, Home and End, if there is anything to scroll.
func (s *Scroll) followKey(e KeyEvent) bool {
	distance, ok := keyDistance(e, scrollStep, s.bounds.H-scrollStep, s.bar.height)
	s.bar.scrollTo(s.bar.offset + distance)
	return ok && s.bar.needed()
}

// keyDistance says how far down a key moves, given the length of a line, a page and the whole.
func keyDistance(e KeyEvent, line, page, whole float64) (float64, bool) {
	distance, ok := map[Key]float64{
		KeyUp: -line, KeyDown: line, KeyPageUp: -page, KeyPageDown: page, KeyHome: -whole, KeyEnd: whole,
	}[e.Key]
	if !ok || e.Modifiers != 0 {
		return 0, false
	}
	return distance, true
}
