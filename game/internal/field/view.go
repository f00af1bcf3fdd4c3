package field

import (
	"math"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

const (
	// A board of up to wholeView squares a side is shown whole. Of a larger one, scrolledView are.
	wholeView    = 21
	scrolledView = 19
	// A scene narrower than miniatureWidth shows only miniatureView squares, so that its figures can be made out.
	miniatureWidth = 200
	miniatureView  = 5
	// StrideTime is how long a figure takes from square to square, so that under a held key it never halts.
	StrideTime = game.StepInterval
)

// View is the part of the stage in which squares are seen.
func (s *Scene[P]) View() paint.Rect { return s.Frame().Inset(Margin) }

// Miniature reports whether the scene is a small picture, as on a card.
func (s *Scene[P]) Miniature() bool { return !s.Interactive() && s.Bounds().W < miniatureWidth }

// across is how many squares the view is wide.
func (s *Scene[P]) across() int {
	switch {
	case s.Miniature() && !s.WholeMiniature:
		return min(s.Grid.Width, miniatureView)
	case s.InView > 0:
		return s.InView
	case s.Grid.Width > wholeView:
		return scrolledView
	}
	return s.Grid.Width
}

// Unit is the side of a square.
func (s *Scene[P]) Unit() float64 { return s.View().W / float64(s.across()) }

// Square is the area of a square, on the canvas that Look returns.
func (s *Scene[P]) Square(square grid.Square) paint.Rect { return s.areaAt(s.place(square)) }

// place is a square's column and row, from the top left.
func (s *Scene[P]) place(square grid.Square) paint.Point {
	x, y := s.Grid.XY(square)
	return paint.Pt(float64(x), float64(s.Grid.Height-1-y))
}

func (s *Scene[P]) areaAt(place paint.Point) paint.Rect {
	unit := s.Unit()
	return paint.R(Margin+unit*place.X, Margin+unit*place.Y, unit, unit)
}

// Figure is the area of a figure that glides from square to square.
func (s *Scene[P]) Figure(id int, square grid.Square) paint.Rect {
	return s.areaAt(s.GlideEvenly(id, s.place(square), StrideTime))
}

// Walker is the area of the player's figure. A refused step shakes it, and less so on small squares.
func (s *Scene[P]) Walker() paint.Rect {
	return s.Figure(walkerID, s.walker).Shift(s.Offset(0).Mul(min(1, s.Unit()/60)))
}

// Hopping lifts a figure's area as it passes between two squares.
func (s *Scene[P]) Hopping(figure paint.Rect) paint.Rect {
	const height = 0.09
	passed := (figure.X + figure.Y - 2*Margin) / s.Unit()
	return figure.Shift(paint.Pt(0, -height*figure.H*math.Abs(math.Sin(passed*math.Pi))))
}

// camera is how far the squares are moved to keep the player's figure in view.
func (s *Scene[P]) camera() paint.Point { return s.cameraOn(s.Figure(walkerID, s.walker)) }

// cameraOn centres an area in the view, as far as the board's edges allow. A board that leaves room lies in the middle.
func (s *Scene[P]) cameraOn(area paint.Rect) paint.Point {
	wanted := s.View().Center().Sub(area.Center())
	if s.Centred {
		return wanted
	}
	allowed := func(shift float64, squares int) float64 {
		spare := s.Unit() * float64(s.across()-squares)
		if spare > 0 {
			return spare / 2
		}
		return max(spare, min(0, shift))
	}
	return paint.Pt(allowed(wanted.X, s.Grid.Width), allowed(wanted.Y, s.Grid.Height))
}

// Look turns the stage's canvas into one for the squares: cut to the view, and following the player.
func (s *Scene[P]) Look(c paint.Canvas) paint.Canvas { return s.follow(c.Clip(s.View())) }

// Overlook is Look for figures that are taller than a square, and so reach over the margin.
func (s *Scene[P]) Overlook(c paint.Canvas) paint.Canvas { return s.follow(c.Clip(s.Frame())) }

func (s *Scene[P]) follow(c paint.Canvas) paint.Canvas {
	// Whole pixels, or the squares would shimmer as the view scrolls.
	shift := s.camera().Mul(c.Scale())
	return c.Shift(paint.Pt(math.Round(shift.X), math.Round(shift.Y)).Mul(1 / c.Scale()))
}

// Visible lists the squares in view, from the top row down.
func (s *Scene[P]) Visible() []grid.Square {
	corner := s.camera().Mul(-1 / s.Unit())
	across := s.across()
	left := int(corner.X)
	top := s.Grid.Height - 1 - int(corner.Y)
	var squares []grid.Square
	for y := min(top, s.Grid.Height-1); y >= max(0, top-across); y-- {
		for x := max(0, left); x < min(s.Grid.Width, left+across+1); x++ {
			squares = append(squares, s.Grid.At(x, y))
		}
	}
	return squares
}

// InSight reports whether the middle of a square is in view.
func (s *Scene[P]) InSight(square grid.Square) bool {
	return s.View().Contains(s.Square(square).Center().Add(s.camera()))
}
