package app

import (
	"slices"

	"parlour/widget"
	"parlour/widget/paint"
)

// followArrow moves the focus to the next of some elements in an arrow key's direction
// or, from outside them, to the first. It reports whether the key was an arrow.
func followArrow[E widget.Element](among []E, e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	if !isArrow || len(among) == 0 {
		return isArrow
	}
	next := 0
	if from := slices.IndexFunc(among, func(other E) bool { return other.Base().Focused() }); from >= 0 {
		next = nearest(among, from, direction)
	}
	among[next].Base().Focus()
	return true
}

// nearest returns the index of the element that comes next from another in a direction.
func nearest[E widget.Element](among []E, from int, direction paint.Point) int {
	areas := make([]paint.Rect, len(among))
	for i, e := range among {
		areas[i] = e.Base().Bounds()
	}
	return widget.Nearest(areas, from, direction)
}
