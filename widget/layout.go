package widget

import (
	"slices"

	"parlour/widget/paint"
)

// Box lines its children up in a row or a column. Each gets the length that it
// asks for, and those with a Grow share what is left. In a row they are
// centred from top to bottom; in a column they are as wide as the box.
type Box struct {
	Widget
	Gap float64
	// AtTop sets the children of a row at its top, and not in its middle.
	AtTop bool

	horizontal bool
}

// NewRow returns a box that runs from left to right.
func NewRow(children ...Element) *Box {
	row := NewColumn(children...)
	row.horizontal = true
	return row
}

// NewColumn returns a box that runs from top to bottom.
func NewColumn(children ...Element) *Box {
	column := &Box{Gap: Gap}
	column.Add(children...)
	return column
}

// NewSpacer returns an empty widget that takes up the spare room in a Box.
func NewSpacer() *Widget { return &Widget{Grow: 1} }

// Growing gives an element a Grow of 1 and returns it, for use while building a Box.
func Growing[E Element](e E) E {
	e.Base().Grow = 1
	return e
}

// Measure returns the size of the children lined up.
func (b *Box) Measure(width float64) paint.Point {
	children := b.shownChildren()
	size := paint.Point{}
	gaps := b.Gap * float64(max(0, len(children)-1))
	if !b.horizontal {
		for _, child := range children {
			wanted := child.Measure(width)
			size = paint.Pt(max(size.X, wanted.X), size.Y+wanted.Y)
		}
		return size.Add(paint.Pt(0, gaps))
	}
	for i, length := range b.share(children, paint.R(0, 0, width, 0)) {
		wanted := children[i].Measure(length)
		size = paint.Pt(size.X+min(length, wanted.X), max(size.Y, wanted.Y))
	}
	return size.Add(paint.Pt(gaps, 0))
}

// Layout lines the children up.
func (b *Box) Layout() {
	children := b.shownChildren()
	rest := b.bounds
	for i, length := range b.share(children, b.bounds) {
		var area paint.Rect
		if b.horizontal {
			area, rest = rest.CutLeft(length)
			_, rest = rest.CutLeft(b.Gap)
			area = paint.Around(area.Center(), area.W, min(area.H, children[i].Measure(length).Y))
			if b.AtTop {
				area.Y = rest.Y
			}
		} else {
			area, rest = rest.CutTop(length)
			_, rest = rest.CutTop(b.Gap)
		}
		children[i].Base().Place(area)
	}
}

// share divides the length of area among children. If they ask for too much, all shrink alike.
func (b *Box) share(children []Element, area paint.Rect) []float64 {
	room := area.H
	if b.horizontal {
		room = area.W
	}
	room = max(0, room-b.Gap*float64(len(children)-1))
	lengths := make([]float64, len(children))
	asked := 0.0
	growth := 0.0
	for i, child := range children {
		growth += child.Base().Grow
		switch {
		case child.Base().Grow > 0:
		case b.horizontal:
			lengths[i] = child.Measure(area.W).X
		default:
			lengths[i] = child.Measure(area.W).Y
		}
		asked += lengths[i]
	}
	for i, child := range children {
		if asked > room {
			lengths[i] *= room / asked
		} else if child.Base().Grow > 0 {
			lengths[i] = (room - asked) * child.Base().Grow / growth
		}
	}
	return lengths
}

// Flow sets its children like words: side by side, and on a new line when one is full.
type Flow struct {
	Widget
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
	return f.arrange(paint.R(0, 0, width, 0), func(Element, paint.Rect) {})
}

// Layout sets the lines.
func (f *Flow) Layout() {
	f.arrange(f.bounds, func(child Element, area paint.Rect) { child.Base().Place(area) })
}

// HandleKey moves the focus to the child before or after, on Left and Right.
func (f *Flow) HandleKey(e KeyEvent) bool {
	direction, _ := e.Arrow()
	stops := f.tabStops(nil)
	from := slices.IndexFunc(stops, (*Widget).Focused)
	to := from + int(direction.X)
	if from < 0 || to == from || to < 0 || to == len(stops) {
		return false
	}
	stops[to].Focus()
	return true
}

func (f *Flow) arrange(area paint.Rect, place func(Element, paint.Rect)) paint.Point {
	var size paint.Point
	for children := f.shownChildren(); len(children) > 0; {
		var sizes []paint.Point
		line := paint.Pt(-Gap, 0)
		for _, child := range children {
			wanted := child.Measure(area.W)
			if len(sizes) > 0 && line.X+Gap+wanted.X > area.W+0.01 {
				break
			}
			sizes = append(sizes, wanted)
			line = paint.Pt(line.X+Gap+wanted.X, max(line.Y, wanted.Y))
		}
		x := area.X + (area.W-line.X)*float64(f.Align)/2
		for i, wanted := range sizes {
			place(children[i], paint.R(x, area.Y+size.Y+(line.Y-wanted.Y)/2, wanted.X, wanted.Y))
			x += wanted.X + Gap
		}
		size = paint.Pt(max(size.X, line.X), size.Y+line.Y+Gap)
		children = children[len(sizes):]
	}
	return paint.Pt(size.X, max(0, size.Y-Gap))
}

// Panel puts a margin round its content, and a card under it unless it is only a margin.
type Panel struct {
	Widget
	Padding float64
	bare    bool
}

// NewPanel returns content on a card.
func NewPanel(content Element) *Panel {
	panel := &Panel{Padding: 2 * Gap}
	panel.Add(content)
	return panel
}

// NewMargin returns content with only an empty margin round it.
func NewMargin(padding float64, content Element) *Panel {
	panel := NewPanel(content)
	panel.Padding = padding
	panel.bare = true
	return panel
}

// Measure returns the size of the content with its margin.
func (p *Panel) Measure(width float64) paint.Point {
	return p.Widget.Measure(width - 2*p.Padding).Add(paint.Pt(2*p.Padding, 2*p.Padding))
}

// Layout places the content inside the margin.
func (p *Panel) Layout() {
	for _, child := range p.children {
		child.Base().Place(p.bounds.Inset(p.Padding))
	}
}

// Draw paints the card.
func (p *Panel) Draw(c paint.Canvas) {
	if !p.bare {
		p.Theme().DrawCard(c, p.bounds)
	}
}
