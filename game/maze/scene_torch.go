package maze

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// drawTorchlit shows what the torch lights, and lets the dark creep in over its edges.
// It makes a pass for each picture, so that the graphics card can take each in one batch.
func (s *mazeScene) drawTorchlit(c paint.Canvas) {
	motion := s.Motion()
	light := glow{Grid: s.Grid, before: motion.Before.lit(), after: motion.After.lit(), progress: motion.Eased}
	pool := s.Walker().Scale(poolSquares)
	c = c.Clip(pool.Inset(1))

	lit := s.drawLitStones(c, light)
	for _, area := range lit {
		c.Clip(area).Draw(torchlight, pool)
	}
	// Beyond the lit squares all is black already, and shadows there would only slow the frame.
	c = c.Clip(enclosing(pool.Center(), lit).Inset(-1))
	s.eachNearbySquare(func(x, y int, area paint.Rect) {
		if light.near(x, y) {
			c.Fade(1-light.at(x, y)).Draw(shadow, area.Scale(shadowSquares))
		}
	})
}

// drawLitStones draws the walls and the floor that have any light, and returns their areas.
func (s *mazeScene) drawLitStones(c paint.Canvas, light glow) []paint.Rect {
	// A wall's faces must not betray floor that lies in the dark.
	litFloor := func(x, y int) bool { return light.at(x, y) > 0 && floorAt(*s.Position.maze, x, y) }
	var areas []paint.Rect
	s.eachNearbySquare(func(x, y int, area paint.Rect) {
		if light.at(x, y) > 0 {
			c.Tile(stonework(s.Grid, x, y, litFloor), area)
			areas = append(areas, area)
		}
	})
	return areas
}

// eachNearbySquare visits the columns and rows that the torchlight may touch, on the board or off it.
func (s *mazeScene) eachNearbySquare(visit func(x, y int, area paint.Rect)) {
	const reach = poolSquares/2 + 1
	column, row := s.Grid.XY(s.Position.explorer)
	for y := row - reach; y <= row+reach; y++ {
		for x := column - reach; x <= column+reach; x++ {
			fromCorner := paint.Pt(float64(x), float64(-y)).Mul(s.Unit())
			visit(x, y, s.Square(s.Grid.At(0, 0)).Shift(fromCorner))
		}
	}
}

// enclosing is the smallest rectangle that holds a point and some areas.
func enclosing(point paint.Point, areas []paint.Rect) paint.Rect {
	from := point
	to := point
	for _, area := range areas {
		from = paint.Pt(min(from.X, area.X), min(from.Y, area.Y))
		to = paint.Pt(max(to.X, area.Right()), max(to.Y, area.Bottom()))
	}
	return paint.R(from.X, from.Y, to.X-from.X, to.Y-from.Y)
}

// glow is the torch's light during a step, as the old fades into the new.
type glow struct {
	grid.Grid
	before, after []grid.Square
	progress      float64
}

// at is the light on a column and row, from 0 to 1. The wall round the board is as light as the square beside it.
func (g glow) at(x, y int) float64 {
	if x < -1 || y < -1 || x > g.Width || y > g.Height {
		return 0
	}
	square := g.At(max(0, min(x, g.Width-1)), max(0, min(y, g.Height-1)))
	was := slices.Contains(g.before, square)
	is := slices.Contains(g.after, square)
	switch {
	case was && is:
		return 1
	case was:
		return 1 - g.progress
	case is:
		return g.progress
	}
	return 0
}

// near reports whether there is any light on a place or beside it.
func (g glow) near(x, y int) bool {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if g.at(x+dx, y+dy) > 0 {
				return true
			}
		}
	}
	return false
}
