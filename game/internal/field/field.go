// Package field is the base scene of the games against the clock, in which a
// figure walks over a grid that may be larger than the stage.
package field

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	// Side is the width and height of the stage.
	Side = 640
	// Margin lies between the stage's edge and the view of the squares.
	Margin = 14
	// walkerID is the Glide id of the player's figure. A game's own ids start at 0.
	walkerID = -1
)

// Scene is a base.Scene that walks a figure by the arrows, W A S D and the
// mouse. The game's steps must be numbered as grid.Direction is.
type Scene[P any] struct {
	base.Scene[P]
	Grid grid.Grid
	// Facing is East or West: the way the figure last stepped sideways.
	Facing grid.Direction
	// InView, if above zero, is how many squares fit across the view.
	InView int
	// Centred keeps the figure in the middle of the view, even at the board's edge.
	Centred bool
	// WholeMiniature shows as much in a miniature as in play, so that levels can be told apart.
	WholeMiniature bool
	// SignpostSide is the size of the signposts to what is out of sight.
	SignpostSide float64

	walker  grid.Square
	keys    []widget.Key  // the held keys that walk, the newest last
	pointer paint.Point   // in the window
	stride  *widget.Timer // until the next step of a held key or button
}

// New returns the base of a game against the clock.
func New[P any](host scene.Host) Scene[P] {
	return Scene[P]{Scene: base.New[P](host, Side, Side), Facing: grid.East}
}

// SetWalker says where the player's figure is. A game calls it from Show.
func (s *Scene[P]) SetWalker(g grid.Grid, at grid.Square) {
	switch at - s.walker {
	case 1:
		s.Facing = grid.East
	case -1:
		s.Facing = grid.West
	}
	s.Grid = g
	s.walker = at
	s.AreasOf = s.areasOf
}

// resting is the place on the stage where the player's figure comes to rest. Clicks
// are measured from it, not from the gliding figure, so a quick second one means what the first did.
func (s *Scene[P]) resting() paint.Point {
	area := s.Square(s.walker)
	return area.Center().Add(s.cameraOn(area))
}

// ahead is the place on the stage that lies a number of squares from the resting place.
func (s *Scene[P]) ahead(d grid.Direction, squares float64) paint.Point {
	return s.resting().Add(base.Toward(d).Mul(squares * s.Unit()))
}

// Route gives the neighbouring square for a step, and the player's own for a tick.
func (s *Scene[P]) Route(move game.Move) []paint.Point {
	d, isStep := grid.ParseDirection(string(move))
	if isStep {
		return []paint.Point{s.ToWindow(s.ahead(d, 1))}
	}
	return []paint.Point{s.Cursor()}
}

// Cursor is where the player's figure stands.
func (s *Scene[P]) Cursor() paint.Point { return s.ToWindow(s.resting()) }

// DrawOver adds to the coach's marks a ring on the square that a click would step to,
// and the hint: an arrow for a step, a ring for standing still.
func (s *Scene[P]) DrawOver(c paint.Canvas) {
	s.Scene.DrawOver(c)
	c = s.Enter(c)
	d, open := s.firstOpen(s.towardPointer())
	if open && s.Hovered() && !s.Pressed() && s.Active() {
		area := paint.Around(s.ahead(d, 1), s.Unit(), s.Unit()).Inset(2)
		c.Box(area, s.Unit()/6, paint.White.Fade(0.25))
		c.Border(area, s.Unit()/6, 2, art.Ink.Fade(0.45))
	}
	hint := s.Hint()
	switch hint {
	case rules.None:
	case rules.Tick:
		base.DrawHintRing(c, paint.Around(s.resting(), s.Unit(), s.Unit()).Inset(-4), s.Unit())
	default:
		const leastReach = 56 // of the arrow, so that it can be seen among small squares
		tail := s.ahead(grid.Direction(hint), 0.45)
		tip := s.ahead(grid.Direction(hint), max(1.3, leastReach/s.Unit()))
		base.DrawHintArrow(c, tail, tip)
	}
}

// Cue is silent for a tick, which comes twice a second.
func (s *Scene[P]) Cue() scene.Cue {
	_, last := s.Previous()
	if last == rules.Tick {
		return scene.Silence
	}
	return scene.MoveCue
}
