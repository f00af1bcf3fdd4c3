package widget

import (
	"parlour/widget/paint"
)

// Box lines its children up in a row or a column. Each gets the length that it
// asks for, and those with a Grow share what is left. In a row they are
// centred from top to bottom; in a column they are as wide as the box.
type Box struct {
	Widget
	// Gap is the room between one child and the next.
	Gap float64
	// AtTop sets the children of a row at its top, and not in its middle.
	AtTop bool

	horizontal bool // it is a row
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
	if b.horizontal {
		return b.measureRow(width)
	}
	return b.measureColumn(width)
}

func (b *Box) measureRow(width float64) paint.Point {
	children := b.shownChildren()
	var size paint.Point
	for i, length := range b.share(children, width, width) {
		wanted := children[i].Measure(length)
		size.X += min(length, wanted.X)
		size.Y = max(size.Y, wanted.Y)
	}
	size.X += b.gaps(children)
	return size
}

func (b *Box) measureColumn(width float64) paint.Point {
	children := b.shownChildren()
	var size paint.Point
	for _, child := range children {
		wanted := child.Measure(width)
		size.X = max(size.X, wanted.X)
		size.Y += wanted.Y
	}
	size.Y += b.gaps(children)
	return size
}

// Layout lines the children up.
func (b *Box) Layout() {
	if b.horizontal {
		b.layoutRow()
	} else {
		b.layoutColumn()
	}
}

func (b *Box) layoutRow() {
	children := b.shownChildren()
	rest := b.bounds
	for i, length := range b.share(children, b.bounds.W, b.bounds.W) {
		var slot paint.Rect
		slot, rest = rest.CutLeft(length)
		_, rest = rest.CutLeft(b.Gap)

		height := min(slot.H, children[i].Measure(length).Y)
		area := paint.Around(slot.Center(), slot.W, height)
		if b.AtTop {
			area.Y = slot.Y
		}
		children[i].Base().Place(area)
	}
}

func (b *Box) layoutColumn() {
	children := b.shownChildren()
	rest := b.bounds
	for i, length := range b.share(children, b.bounds.H, b.bounds.W) {
		var slot paint.Rect
		slot, rest = rest.CutTop(length)
		_, rest = rest.CutTop(b.Gap)
		children[i].Base().Place(slot)
	}
}

// share divides the length of a box of the given width among its children. If they ask for too much, all shrink alike.
func (b *Box) share(children []Element, length, width float64) []float64 {
	lengths := make([]float64, len(children))
	asked := 0.0
	growth := 0.0
	for i, child := range children {
		lengths[i] = b.askedLength(child, width)
		asked += lengths[i]
		growth += child.Base().Grow
	}

	room := max(0, length-b.gaps(children))
	for i, child := range children {
		grow := child.Base().Grow
		if asked > room {
			lengths[i] *= room / asked
		} else if grow > 0 {
			lengths[i] = (room - asked) * grow / growth
		}
	}
	return lengths
}

// askedLength is how much of the box's length a child asks for. One that grows asks for none: it gets what is left.
func (b *Box) askedLength(child Element, width float64) float64 {
	switch {
	case child.Base().Grow > 0:
		return 0
	case b.horizontal:
		return child.Measure(width).X
	default:
		return child.Measure(width).Y
	}
}

// gaps is the length of all the gaps between the children.
func (b *Box) gaps(children []Element) float64 {
	count := max(0, len(children)-1)
	return b.Gap * float64(count)
}
