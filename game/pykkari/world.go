package pykkari

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// point is a square's place, in the form that the camera takes.
func (p *position) point(square grid.Square) paint.Point {
	x, y := p.place(square)
	return paint.Pt(float64(x), float64(y))
}

func (s *pykkariScene) drawWorld(c paint.Canvas) {
	motion := s.Motion()
	p := &motion.After
	t := motion.Eased
	if p.watched && motion.Move == step {
		t = motion.T // a long walk does not stop at each square
	}
	place := p.point(motion.Before.robot).Toward(p.point(p.robot), t)
	view := follow(p.world, place, 1/c.Scale())
	s.camera = view
	c = c.Clip(window)
	c.Shadow(view.whole.Shift(paint.Pt(0, 3)), 2, 8, art.Shade.Fade(0.45))
	drawSquares(c, p, view)
	c.Draw(target, view.square(p.point(p.centre())))

	area := view.square(place).Scale(1.25)
	degrees := 90 * float64(motion.Before.facing-grid.South)
	switch {
	case p.painted:
		c.Fade(t).Draw(coat, view.square(place))
		area = area.Scale(1 - 0.3*t) // so that its work can be seen
	case motion.Move == turnRight:
		degrees += 90 * t
	}
	area = area.Shift(s.Offset(base.Spot(step)).Mul(view.unit / largestSquare))
	c.Draw(robotShadow, area)
	c.Draw(robotFor(p.wallAhead()).Turned(degrees), area)
	if view.scrolls() {
		drawMap(c, p, place)
	}
}

// drawSquares paints those in view. The centre's row and column are of another tile, and so lead to it.
func drawSquares(c paint.Canvas, p *position, view camera) {
	first := window.At(0, 0).Sub(view.whole.At(0, 0)).Mul(1 / view.unit)
	last := first.Add(paint.Pt(window.W, window.H).Mul(1 / view.unit))
	for y := max(0, int(first.Y)); y <= min(p.world.Height-1, int(last.Y)); y++ {
		for x := max(0, int(first.X)); x <= min(p.world.Width-1, int(last.X)); x++ {
			area := view.square(paint.Pt(float64(x), float64(y)))
			tile := floorTiles[(x+y)%2]
			wall := p.isWall(p.world.At(x, y))
			if wall {
				tile = bricks[(x+y)%2]
			} else if x == p.world.Width/2 || y == p.world.Height/2 {
				tile = guideTile
			}
			c.Tile(tile, area)
			underTopWall := y == 1 && !wall
			if underTopWall {
				c.Tile(wallShadow, area)
			}
		}
	}
}

// drawMap shows the whole of a world that scrolls, in a corner away from the robot.
func drawMap(c paint.Canvas, p *position, place paint.Point) {
	const side, margin = 112, 20
	const covered = 8 // how many squares, from a corner of the world, the map may lie over
	columns := float64(p.world.Width)
	rows := float64(p.world.Height)
	unit := side / max(columns, rows)
	plan := paint.R(window.Right()-margin-unit*columns, window.Y+margin, unit*columns, unit*rows)
	if place.X > columns-covered && place.Y < covered {
		plan.X = window.X + margin
	}
	mark := func(at paint.Point, size float64) paint.Rect {
		return paint.Around(plan.At((at.X+0.5)/columns, (at.Y+0.5)/rows), size, size)
	}
	c.Box(plan.Inset(-9), 7, art.Paper.Fade(0.94))
	c.Border(plan.Inset(-9), 7, 4, brickRed.Darker(0.2))
	c.Box(mark(p.point(p.centre()), 9), 1, paintColor)
	c.Box(mark(place, 13), 7, art.Amber.Outline())
	c.Box(mark(place, 9), 5, art.Amber)
}
