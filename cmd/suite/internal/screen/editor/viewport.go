package editor

import (
	"cmp"
	"image"
	"math"

	"parlour/widget/paint"
)

// largestSide is how far a square can be magnified.
const largestSide = 64

// viewport is the part of a grid that is seen: all of it, or a magnified part between two rails.
type viewport struct {
	// room is the part of the window that the view may fill.
	room paint.Rect
	// size is the number of squares across the grid and down it.
	size image.Point
	// magnified is the side that was chosen for a square. Any less than what fits the room shows the whole grid.
	magnified float64
	// corner is the place in the grid, in squares, at the top left of the view.
	corner paint.Point
}

// clamp returns the nearest value from low to high. If they cross, low wins.
func clamp[Number cmp.Ordered](value, low, high Number) Number { return max(low, min(value, high)) }

// extent is the whole grid's width and height in squares.
func (v *viewport) extent() paint.Point { return paint.Pt(float64(v.size.X), float64(v.size.Y)) }

// fittingSide is the side of a square when the whole grid is shown.
func (v *viewport) fittingSide() float64 {
	return min(max(1, v.room.W)/v.extent().X, max(1, v.room.H)/v.extent().Y)
}

// side is the side of a square as it is drawn.
func (v *viewport) side() float64 { return max(v.magnified, v.fittingSide()) }

func (v *viewport) zoomed() bool { return v.magnified > v.fittingSide() }

// area is where squares are seen in the window.
func (v *viewport) area() paint.Rect {
	room := v.room
	whole := v.extent().Mul(v.side())
	if v.zoomed() {
		room.W -= railWidth
		room.H -= railWidth
	}
	return paint.Around(room.Center(), min(room.W, whole.X), min(room.H, whole.Y))
}

// span is the view's width and height in squares.
func (v *viewport) span() paint.Point { return paint.Pt(v.area().W, v.area().H).Mul(1 / v.side()) }

// scrollTo moves the view's corner, as far as the grid allows.
func (v *viewport) scrollTo(corner paint.Point) {
	hidden := v.extent().Sub(v.span())
	v.corner = paint.Pt(clamp(corner.X, 0, hidden.X), clamp(corner.Y, 0, hidden.Y))
}

// reveal scrolls as little as it takes to show a square with a margin of squares round it.
func (v *viewport) reveal(square image.Point, margin float64) {
	cornerToShow := func(at int, corner, span float64) float64 {
		least := float64(at+1) + margin - span
		most := float64(at) - margin
		return min(most, max(corner, least))
	}
	x := cornerToShow(square.X, v.corner.X, v.span().X)
	y := cornerToShow(square.Y, v.corner.Y, v.span().Y)
	v.scrollTo(paint.Pt(x, y))
}

// zoom magnifies by a factor, keeping what lies at a place in the window there.
func (v *viewport) zoom(factor float64, about paint.Point) {
	const nearlyWhole = 1.05 // zooming out to within this of the whole grid shows all of it
	fixed := v.placeAt(about)
	v.magnified = min(largestSide, v.side()*factor)
	if v.magnified < nearlyWhole*v.fittingSide() && factor < 1 {
		v.magnified = 0
	}
	drift := fixed.Sub(v.placeAt(about))
	v.scrollTo(v.corner.Add(drift))
}

// placeAt turns a place in the window into one in the grid, in squares.
func (v *viewport) placeAt(at paint.Point) paint.Point {
	return at.Sub(v.area().At(0, 0)).Mul(1 / v.side()).Add(v.corner)
}

// squareAt returns the square at a place in the window. It may be off the grid.
func (v *viewport) squareAt(at paint.Point) image.Point {
	place := v.placeAt(at)
	return image.Pt(int(math.Floor(place.X)), int(math.Floor(place.Y)))
}

// areaOf is where a square lies in the window.
func (v *viewport) areaOf(square image.Point) paint.Rect {
	side := v.side()
	at := paint.Pt(float64(square.X), float64(square.Y)).Sub(v.corner).Mul(side).Add(v.area().At(0, 0))
	return paint.R(at.X, at.Y, side, side)
}
