package widget

import "parlour/widget/paint"

// The measures of scrolling.
const (
	scrollStep    = 48 // for one notch of the wheel, or one arrow key
	barWidth      = 12 // of the track, down the right side of the view
	shortestThumb = 32 // so that it can be taken hold of, however long the content
)

// scrollbar is the part that Scroll and List share: a view onto something taller.
// Its thumb is the piece that slides along its track.
type scrollbar struct {
	view     paint.Rect // where the content shows in the window
	height   float64    // of the whole content
	offset   float64    // how much of the content lies above the view
	dragging bool       // the last Press was on the track
	grip     float64    // how far below its top the thumb was taken hold of
}

// needed reports whether there is anything to scroll.
func (s *scrollbar) needed() bool { return s.height > s.view.H+slack }

// hidden is the height of the content that does not fit in the view.
func (s *scrollbar) hidden() float64 { return s.height - s.view.H }

// scrollTo sets the offset, as near to the given one as the content allows.
func (s *scrollbar) scrollTo(offset float64) { s.offset = clamp(offset, 0, s.hidden()) }

// show scrolls as little as it must to bring a stretch of the content into view. Of one too tall, it shows the top.
func (s *scrollbar) show(top, bottom float64) {
	showingBottom := max(s.offset, bottom-s.view.H)
	s.scrollTo(min(top, showingBottom))
}

// thumb is where the thumb lies. It covers as much of the track as the view does of the content.
func (s *scrollbar) thumb() paint.Rect {
	track, _ := s.view.CutRight(barWidth)
	length := max(shortestThumb, track.H*track.H/s.height)
	length = min(length, track.H)
	travel := track.H - length
	top := track.Y + travel*s.offset/s.hidden()
	return paint.R(track.X, top, track.W, length)
}

// draw paints the thumb, if there is anything to scroll.
func (s *scrollbar) draw(c paint.Canvas, theme Theme) {
	const (
		margin  = 3
		radius  = 3
		opacity = 0.65
	)
	if s.needed() {
		c.Box(s.thumb().Inset(margin), radius, theme.Muted.Fade(opacity))
	}
}

// handlePointer takes the wheel and the dragging of the thumb. pressed says whether the bar's widget is Pressed.
func (s *scrollbar) handlePointer(e PointerEvent, pressed bool) bool {
	if !s.needed() {
		return false
	}
	if e.Action == Wheel {
		s.scrollTo(s.offset - e.Notches*scrollStep)
		return true
	}
	if e.Action == Press {
		s.takeHold(e.At)
	}
	if s.dragging && (pressed || e.Action == Press) {
		s.dragTo(e.At)
		return true
	}
	return s.dragging && e.Action == Release
}

// takeHold starts a drag if a press is on the track. A press above or below the thumb takes it by its middle.
func (s *scrollbar) takeHold(at paint.Point) {
	thumb := s.thumb()
	s.dragging = at.X >= thumb.X
	s.grip = thumb.H / 2
	if thumb.Contains(at) {
		s.grip = at.Y - thumb.Y
	}
}

// dragTo scrolls so that the thumb follows the pointer.
func (s *scrollbar) dragTo(at paint.Point) {
	travel := max(1, s.view.H-s.thumb().H)
	travelled := at.Y - s.grip - s.view.Y
	s.scrollTo(travelled / travel * s.hidden())
}

// keyDistance says how far down a key moves, given the length of a line, a page and the whole.
// It reports false for a key that does not move.
func keyDistance(e KeyEvent, line, page, whole float64) (float64, bool) {
	switch {
	case e.Is(KeyUp):
		return -line, true
	case e.Is(KeyDown):
		return line, true
	case e.Is(KeyPageUp):
		return -page, true
	case e.Is(KeyPageDown):
		return page, true
	case e.Is(KeyHome):
		return -whole, true
	case e.Is(KeyEnd):
		return whole, true
	}
	return 0, false
}
