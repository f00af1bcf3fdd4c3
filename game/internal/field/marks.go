package field

import (
	"math"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// Vary picks one of some things for a square: always the same, and in no pattern.
func Vary[T any](square grid.Square, things []T) T {
	return things[game.NewRandom(uint64(square)).Below(len(things))]
}

// Chequer tiles every second one of some squares, each in the area that is given for it.
func Chequer(c paint.Canvas, g grid.Grid, squares []grid.Square, area func(grid.Square) paint.Rect, tiles []*paint.Picture) {
	for _, square := range squares {
		if x, y := g.XY(square); (x+y)%2 == 0 {
			c.Tile(Vary(square, tiles), area(square))
		}
	}
}

// BothWays gives a figure's picture for each Facing, from the one in which it faces east.
func BothWays(east *paint.Picture) map[grid.Direction]*paint.Picture {
	return map[grid.Direction]*paint.Picture{grid.East: east, grid.West: east.Mirrored()}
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

// DrawHeading puts an arrowhead beside a figure's square, to show where it is going.
func DrawHeading(c paint.Canvas, square paint.Rect, d grid.Direction) {
	c.Draw(headings[d], square.Scale(0.42).Shift(base.Toward(d).Mul(0.74*square.W)))
}

var headings = [...]*paint.Picture{grid.North: heading(-90), grid.East: heading(0), grid.South: heading(90), grid.West: heading(180)}

// heading is an arrowhead, turned clockwise from the right.
func heading(degrees float64) *paint.Picture {
	return art.Sprite(40, 40, func(p *paint.Picture) {
		p.Pen = 3
		p.Outlined(paint.Polygon(8, 6, 32, 20, 8, 34, 14, 20).Turn(degrees, 20, 20), art.Red.Darker(0.25), art.Paper)
	})
}

// DrawSignpost points from the rim of the view to a square beyond it, with a
// picture of what lies there. It takes the stage's canvas.
func (s *Scene[P]) DrawSignpost(c paint.Canvas, square grid.Square, picture *paint.Picture, side float64) {
	if s.InSight(square) || !s.Interactive() {
		return
	}
	rim := s.View().Inset(side / 2)
	way := s.Square(square).Center().Add(s.camera()).Sub(rim.Center())
	at := rim.Center().Add(way.Mul(rim.W / 2 / max(math.Abs(way.X), math.Abs(way.Y))))
	c.Draw(signpost.Turned(way.Angle()), paint.Around(at, side, side))
	c.Draw(picture, paint.Around(at, side*0.45, side*0.45))
}

// signpost is a round plate with a tip that points to the right.
var signpost = art.Sprite(64, 64, func(p *paint.Picture) {
	p.Pen = 2
	p.Outlined(paint.SVG("M62 32 L46 46 C42 50 37 52 32 52 C21 52 12 43 12 32 C12 21 21 12 32 12 C37 12 42 14 46 18 Z"), art.Paper, art.Ink)
})
