package ui

import (
	"slices"

	"parlour/widget"
	"parlour/widget/paint"
)

// IsRedo reports whether a key is Ctrl+Y or Ctrl+Shift+Z.
func IsRedo(e widget.KeyEvent) bool {
	return e.Shortcut('y') || e.Letter == 'z' && e.Modifiers == widget.Control|widget.Shift
}

// FollowFocusKey moves the focus among some elements: to the next in an arrow key's
// direction, by a page, or to the first or the last. From outside them an arrow goes
// to the first. It reports whether the key was one of these.
func FollowFocusKey[E widget.Element](among []E, e widget.KeyEvent) bool {
	if len(among) == 0 {
		return false
	}
	at := slices.IndexFunc(among, func(other E) bool { return other.Base().Focused() })
	direction, isArrow := e.Arrow()
	switch {
	case isArrow && at < 0, e.Is(widget.KeyHome):
		at = 0
	case isArrow:
		at = Nearest(among, at, direction)
	case e.Is(widget.KeyEnd):
		at = lowest(among)
	case e.Is(widget.KeyPageUp):
		at = pageAway(among, max(0, at), paint.Pt(0, -1))
	case e.Is(widget.KeyPageDown):
		at = pageAway(among, max(0, at), paint.Pt(0, 1))
	default:
		return false
	}
	among[at].Base().Focus()
	return true
}

// lowest returns the index of the last element in the bottom row.
func lowest[E widget.Element](among []E) int {
	last := 0
	for i, e := range among {
		if e.Base().Bounds().Y >= among[last].Base().Bounds().Y {
			last = i
		}
	}
	return last
}

// pageAway goes from element to element in a direction, for half the window's height or until there is no other.
func pageAway[E widget.Element](among []E, from int, direction paint.Point) int {
	start := among[from].Base()
	page := start.Root().Bounds().H / 2
	at := from
	for range among {
		at = Nearest(among, at, direction)
		way := among[at].Base().Bounds().Center().Sub(start.Bounds().Center())
		if way.Dot(direction) >= page {
			break
		}
	}
	return at
}

// Nearest returns the index of the element that comes next from another in a direction.
func Nearest[E widget.Element](among []E, from int, direction paint.Point) int {
	areas := make([]paint.Rect, len(among))
	for i, e := range among {
		areas[i] = e.Base().Bounds()
	}
	return widget.Nearest(areas, from, direction)
}
