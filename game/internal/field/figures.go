package field

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// BothWays gives a figure's picture for each Facing, from the one in which it faces east.
func BothWays(east *paint.Picture) map[grid.Direction]*paint.Picture {
	return map[grid.Direction]*paint.Picture{grid.East: east, grid.West: east.Mirrored()}
}

// DrawHeading puts an arrowhead beside a figure's square, to show where it is going.
func DrawHeading(c paint.Canvas, square paint.Rect, d grid.Direction) {
	c.Draw(headings[d], square.Scale(0.42).Shift(base.Toward(d).Mul(0.74*square.W)))
}

var headings = [...]*paint.Picture{
	grid.North: heading(-90),
	grid.East:  heading(0),
	grid.South: heading(90),
	grid.West:  heading(180),
}

// heading is an arrowhead, turned clockwise from the right.
func heading(degrees float64) *paint.Picture {
	return art.Sprite(40, 40, func(p *paint.Picture) {
		p.Pen = 3
		p.Outlined(paint.Polygon(8, 6, 32, 20, 8, 34, 14, 20).Turn(degrees, 20, 20), art.Red.Darker(0.25), art.Paper)
	})
}
