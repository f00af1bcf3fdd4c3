package widget

import (
	"math"

	"parlour/widget/paint"
)

// Nearest picks, for an arrow key, the area that comes next from areas[from]
// in a direction. It passes over empty areas, and returns from if there is no other.
func Nearest(areas []paint.Rect, from int, direction paint.Point) int {
	const sidewaysCost = 3 // a pixel to the side counts as this many ahead
	sideways := paint.Pt(direction.Y, -direction.X)
	best := from
	lowestCost := 0.0
	for i, area := range areas {
		offset := area.Center().Sub(areas[from].Center())
		ahead := offset.Dot(direction)
		if ahead <= 1 || area.Empty() {
			continue
		}
		aside := math.Abs(offset.Dot(sideways))
		cost := ahead + sidewaysCost*aside
		if best == from || cost < lowestCost {
			best = i
			lowestCost = cost
		}
	}
	return best
}
