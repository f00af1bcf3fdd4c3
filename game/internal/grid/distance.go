package grid

import "slices"

// Manhattan is the fewest steps between two squares, were nothing in the way.
func (g Grid) Manhattan(a, b Square) int {
	columns, rows := g.Apart(a, b)
	return columns + rows
}

// Remoteness is the Manhattan distance from a square to the nearest of some others.
// With no others it is more than any on the board.
func (g Grid) Remoteness(square Square, others []Square) int {
	nearest := g.Width + g.Height
	for _, other := range others {
		nearest = min(nearest, g.Manhattan(square, other))
	}
	return nearest
}

// Apart returns how many columns and rows lie between two squares.
func (g Grid) Apart(a, b Square) (columns, rows int) {
	ax, ay := g.XY(a)
	bx, by := g.XY(b)
	return max(ax-bx, bx-ax), max(ay-by, by-ay)
}

// Unreachable is the distance of a square that no walk leads to.
const Unreachable = -1

// Distances returns the fewest steps from start to each square, over open squares only.
func (g Grid) Distances(start Square, open func(Square) bool) []int {
	distances := slices.Repeat([]int{Unreachable}, int(g.Count()))
	distances[start] = 0
	queue := []Square{start}
	for len(queue) > 0 {
		here := queue[0]
		queue = queue[1:]
		for _, d := range Directions {
			next, onBoard := g.Step(here, d)
			if onBoard && distances[next] == Unreachable && open(next) {
				distances[next] = distances[here] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}
