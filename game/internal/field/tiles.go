package field

import (
	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// Vary picks one of some things for a square: always the same, and in no pattern.
func Vary[T any](square grid.Square, things []T) T {
	return things[game.NewRandom(uint64(square)).Below(len(things))]
}

// Chequer tiles every second one of some squares, each in the area that is given for it.
func Chequer(
	c paint.Canvas, g grid.Grid, squares []grid.Square, area func(grid.Square) paint.Rect, tiles []*paint.Picture,
) {
	for _, square := range squares {
		x, y := g.XY(square)
		if (x+y)%2 == 0 {
			c.Tile(Vary(square, tiles), area(square))
		}
	}
}

// Sides is a set of a square's four sides. As a number it picks the picture that joins a square to its neighbours.
type Sides uint8

// SideSets is how many different Sides there are.
const SideSets = 1 << len(grid.Directions)

// SidesWhere returns the sides whose direction passes a test.
func SidesWhere(test func(grid.Direction) bool) (sides Sides) {
	for _, d := range grid.Directions {
		if test(d) {
			sides |= 1 << d
		}
	}
	return sides
}

// Has reports whether the side in a direction is in the set.
func (s Sides) Has(d grid.Direction) bool { return s&(1<<d) != 0 }
