package maze

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// drawTorchlit shows what the torch lights, and lets the dark creep in over its edges.
func (s *vault) drawTorchlit(c paint.Canvas) {
	const reach = poolSquares/2 + 1
	motion := s.Motion()
	maze := s.Position.maze
	light := glow{maze.Grid, motion.Before.lit(), motion.After.lit(), motion.Eased}
	// A wall's faces must not betray floor that lies in the dark.
	litFloor := func(x, y int) bool { return light.at(x, y) > 0 && floorAt(*maze, x, y) }
	pool := s.Walker().Scale(poolSquares)
	c = c.Clip(pool.Inset(1))
	around := func(draw func(x, y int, area paint.Rect)) {
		column, row := maze.XY(s.Position.explorer)
		for y := row - reach; y <= row+reach; y++ {
			for x := column - reach; x <= column+reach; x++ {
				draw(x, y, s.Square(entrance).Shift(paint.Pt(float64(x), float64(-y)).Mul(s.Unit())))
			}
		}
	}
	var lit []paint.Rect
	around(func(x, y int, area paint.Rect) {
		if light.at(x, y) > 0 {
			c.Tile(stonework(maze.Grid, x, y, litFloor), area)
			lit = append(lit, area)
		}
	})
	// A pass of its own for each picture lets the graphics card take it in one batch.
	from, to := pool.Center(), pool.Center()
	for _, area := range lit {
		c.Clip(area).Draw(torchlight, pool)
		from, to = paint.Pt(min(from.X, area.X), min(from.Y, area.Y)), paint.Pt(max(to.X, area.Right()), max(to.Y, area.Bottom()))
	}
	// Beyond the lit squares all is black already, and shadows there would only slow the frame.
	c = c.Clip(paint.R(from.X, from.Y, to.X-from.X, to.Y-from.Y).Inset(-1))
	around(func(x, y int, area paint.Rect) {
		if light.near(x, y) {
			c.Fade(1-light.at(x, y)).Draw(shadow, area.Scale(shadowSquares))
		}
	})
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
	for i := range 9 {
		if g.at(x+i%3-1, y+i/3-1) > 0 {
			return true
		}
	}
	return false
}
