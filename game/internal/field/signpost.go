package field

import (
	"math"

	"parlour/game/internal/art"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// DrawSignpost points from the rim of the view to a square beyond it, with a
// picture of what lies there. It takes the stage's canvas.
func (s *Scene[P]) DrawSignpost(c paint.Canvas, square grid.Square, picture *paint.Picture) {
	if s.InSight(square) || !s.Interactive() {
		return
	}
	area := s.signpostArea(square)
	way := area.Center().Sub(s.View().Center())
	c.Draw(signpost.Turned(way.Angle()), area)
	c.Draw(picture, area.Scale(0.45))
}

// signpostArea is the place on the rim of the view that lies toward a square.
func (s *Scene[P]) signpostArea(square grid.Square) paint.Rect {
	side := s.SignpostSide
	rim := s.View().Inset(side / 2)
	way := s.Square(square).Center().Add(s.camera()).Sub(rim.Center())
	longerLeg := max(math.Abs(way.X), math.Abs(way.Y))
	return paint.Around(rim.Center().Add(way.Mul(rim.W/2/longerLeg)), side, side)
}

// signpost is a round plate with a tip that points to the right.
var signpost = art.Sprite(64, 64, func(p *paint.Picture) {
	p.Pen = 2
	plate := paint.SVG("M62 32 L46 46 C42 50 37 52 32 52 C21 52 12 43 12 32 C12 21 21 12 32 12 C37 12 42 14 46 18 Z")
	p.Outlined(plate, art.Paper, art.Ink)
})
