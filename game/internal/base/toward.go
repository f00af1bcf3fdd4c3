package base

import (
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// Toward is a step of one unit on the stage, where y grows downward.
func Toward(d grid.Direction) paint.Point {
	dx, dy := d.Offset()
	return paint.Pt(float64(dx), float64(-dy))
}
