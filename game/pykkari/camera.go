package pykkari

import (
	"math"

	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// A square's side stays within these. A world that does not fit at the smaller one scrolls.
const smallestSquare, largestSquare = 32, 120

// camera says where the world's squares are on the stage.
type camera struct {
	// whole is the area of all the world, which may reach beyond the window.
	whole paint.Rect
	// unit is the side of a square.
	unit float64
}

// follow fits a world into the window, or as much of it as lies round a
// place. Squares are whole pixels, so that they do not shimmer as they scroll.
func follow(world grid.Grid, place paint.Point, pixel float64) camera {
	columns := float64(world.Width)
	rows := float64(world.Height)
	unit := max(smallestSquare, min(largestSquare, window.W/columns, window.H/rows))
	unit = max(1, math.Floor(unit/pixel)) * pixel
	inPixels := func(length float64) float64 { return math.Round(length/pixel) * pixel }
	x := inPixels(edgeOffset(window.W, unit*columns, unit*(place.X+0.5)))
	y := inPixels(edgeOffset(window.H, unit*rows, unit*(place.Y+0.5)))
	return camera{whole: paint.R(window.X+x, window.Y+y, unit*columns, unit*rows), unit: unit}
}

// edgeOffset says where the world begins along one side of the window. A world that fits is centred.
// A longer one has its focus in the middle, as far as that leaves no gap at either end.
func edgeOffset(room, length, focus float64) float64 {
	spare := room - length
	if spare >= 0 {
		return spare / 2
	}
	return max(spare, min(0, room/2-focus))
}

// square is the area of a place, which is counted in squares from the top left.
func (v camera) square(place paint.Point) paint.Rect {
	return paint.R(v.whole.X+v.unit*place.X, v.whole.Y+v.unit*place.Y, v.unit, v.unit)
}

func (v camera) scrolls() bool { return v.whole.W > window.W || v.whole.H > window.H }
