package widget

import (
	"slices"

	"parlour/widget/paint"
)

// Flow sets its children like words: side by side, and on a new line when one is full.
type Flow struct {
	Widget
	// Align sets each line at the left, in the middle or at the right.
	Align paint.Align
}

// NewFlow returns a flow of the children.
func NewFlow(align paint.Align, children ...Element) *Flow {
	flow := &Flow{Align: align}
	flow.Add(children...)
	return flow
}

// Measure returns the size of the lines at that width.
func (f *Flow) Measure(width float64) paint.Point {
	var size paint.Point
	for _, line := range f.lines(width) {
		size.X = max(size.X, line.width)
		size.Y += line.height + Gap
	}
	size.Y = max(0, size.Y-Gap) // there is no gap after the last line
	return size
}

// Layout sets the lines one under another.
func (f *Flow) Layout() {
	y := f.bounds.Y
	for _, line := range f.lines(f.bounds.W) {
		spare := f.bounds.W - line.width
		indent := spare * float64(f.Align) / 2 // none, half or all of it, for Left, Center and Right
		line.place(f.bounds.X+indent, y)
		y += line.height + Gap
	}
}

// HandleKey moves the focus to the child before or after, on Left and Right.
func (f *Flow) HandleKey(e KeyEvent) bool {
	direction, _ := e.Arrow()
	if direction.X == 0 {
		return false
	}
	stops := f.tabStops(nil)
	from := slices.IndexFunc(stops, (*Widget).Focused)
	to := from + int(direction.X)
	if from < 0 || to < 0 || to == len(stops) {
		return false
	}
	stops[to].Focus()
	return true
}

// lines breaks the children into lines of at most that width.
func (f *Flow) lines(width float64) []flowLine {
	var lines []flowLine
	rest := f.shownChildren()
	for len(rest) > 0 {
		line := fillLine(rest, width)
		lines = append(lines, line)
		rest = rest[len(line.children):]
	}
	return lines
}

// flowLine is one line of a Flow.
type flowLine struct {
	children []Element     // from left to right
	sizes    []paint.Point // what each child asks for
	width    float64       // of the children and the gaps between them
	height   float64       // of the tallest child
}

// fillLine returns a line of as many of the children as fit in width, and at least one.
func fillLine(children []Element, width float64) flowLine {
	line := flowLine{width: -Gap} // there is no gap before the first child
	for i, child := range children {
		size := child.Measure(width)
		widthWithChild := line.width + Gap + size.X
		if i > 0 && widthWithChild > width+slack {
			break
		}
		line.children = children[:i+1]
		line.sizes = append(line.sizes, size)
		line.width = widthWithChild
		line.height = max(line.height, size.Y)
	}
	return line
}

// place sets the children side by side from a top left corner, each centred from top to bottom.
func (l flowLine) place(x, y float64) {
	for i, child := range l.children {
		size := l.sizes[i]
		top := y + (l.height-size.Y)/2
		child.Base().Place(paint.R(x, top, size.X, size.Y))
		x += size.X + Gap
	}
}
