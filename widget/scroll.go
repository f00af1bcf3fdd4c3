package widget

import "parlour/widget/paint"

// Scroll shows content that may be taller than itself. It follows the wheel,
// its bar, the focus, and the keys that page if no widget takes them.
type Scroll struct {
	Widget
	// Padding is a margin that scrolls with the content, and gives focus rings room.
	Padding float64

	content Element   // the one child
	bar     scrollbar // how far it is scrolled
	wanted  *Widget   // to bring into view at the next layout
}

// NewScroll returns a scrolling view of content. Make it Focusable if nothing inside it is.
func NewScroll(content Element) *Scroll {
	scroll := &Scroll{Widget: Widget{Clips: true}, Padding: Gap / 2, content: content}
	scroll.Add(content)
	return scroll
}

// Measure asks for room for all of the content.
func (s *Scroll) Measure(width float64) paint.Point {
	margins := 2 * s.Padding
	content := s.content.Measure(width - margins)
	return content.Add(paint.Pt(margins, margins))
}

// Layout places the content, which fills the view if it is shorter.
func (s *Scroll) Layout() {
	area := s.bounds.Inset(s.Padding)
	s.bar.view = s.bounds
	s.bar.height = s.Measure(s.bounds.W).Y
	if s.bar.needed() { // the bar takes some of the width, which may make the content taller still
		area.W -= max(0, barWidth-s.Padding)
		area.H = s.content.Measure(area.W).Y
		s.bar.height = area.H + 2*s.Padding
	}
	if s.wanted != nil && !s.bounds.Empty() {
		s.showWanted(area)
	}
	s.bar.scrollTo(s.bar.offset) // the content may have shrunk
	s.content.Base().Place(area.Shift(paint.Pt(0, -s.bar.offset)))
}

// showWanted scrolls to the wanted widget. To find it, it lays the content out in area, as if not scrolled.
func (s *Scroll) showWanted(area paint.Rect) {
	s.content.Base().Place(area)
	layoutTree(s.content)
	target := s.wanted.areaToReveal().Inset(-Gap)
	s.bar.show(target.Y-s.bounds.Y, target.Bottom()-s.bounds.Y)
	s.wanted = nil
}

// DrawOver paints the bar, if there is anything to scroll.
func (s *Scroll) DrawOver(c paint.Canvas) { s.bar.draw(c, s.Theme()) }

// HandlePointer takes the wheel and the bar.
func (s *Scroll) HandlePointer(e PointerEvent) bool { return s.bar.handlePointer(e, s.Pressed()) }

// followKey takes Up, Down, Page Up, Page Down, Home and End, if there is anything to scroll.
func (s *Scroll) followKey(e KeyEvent) bool {
	page := s.bounds.H - scrollStep
	distance, ok := keyDistance(e, scrollStep, page, s.bar.height)
	s.bar.scrollTo(s.bar.offset + distance)
	return ok && s.bar.needed()
}

// view makes a Scroll a scroller.
func (s *Scroll) view() *Scroll { return s }
