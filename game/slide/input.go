package slide

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/widget"
	"parlour/widget/paint"
)

// slideRun slides the tile in a cell, and all between it and the gap. Each is a move.
func (s *slideScene) slideRun(cell int) {
	run := s.runTo(base.Spot(cell))
	if len(run) == 0 {
		s.Refuse(base.Spot(cell), game.Say("slide.notInLine"))
		return
	}
	moves := make([]rules.Move, len(run))
	for i, from := range run {
		moves[i] = rules.Move(s.Position.tiles[from])
	}
	s.SubmitAll(moves...)
}

// HandlePointer also lets a tile be dragged toward the gap, pushing the others of its run.
func (s *slideScene) HandlePointer(e widget.PointerEvent) bool {
	return s.Follow(&s.swipe, maxCells, e, s.drop)
}

// drop ends a drag. A run that has gone far enough slides on, and a tile that cannot move says why.
func (s *slideScene) drop() {
	const enough = 0.25 // of a cell
	run := s.runTo(s.swipe.From)
	if len(run) == 0 || s.pulled(run) > enough {
		s.Tap(s.swipe.From)
	}
}

// pulled is how much of its way the drag has taken a run, from 0 to 1.
func (s *slideScene) pulled(run []int) float64 {
	way := s.wayOf(run)
	return base.Phase(way.Dot(s.swipe.Offset()), 0, way.Dot(way))
}

// HandleKey slides a tile with each arrow, and follows a hint with Enter or Space.
func (s *slideScene) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	switch {
	case !s.Focused():
		return false
	case isArrow && (e.Repeat || !s.Active()): // a key that is held too long must not cost moves
	case isArrow:
		s.slideToward(direction)
	case e.Activates() && s.Hint() != rules.None:
		s.Submit(s.Hint())
	default:
		return false
	}
	return true
}

// slideToward slides the one tile that can go in a direction: that on the other side of the gap.
func (s *slideScene) slideToward(direction paint.Point) {
	gap := s.Area(base.Spot(s.Position.gap))
	behind := s.SpotAt(gap.Center().Sub(direction.Mul(gap.W)))
	if behind == base.NoSpot {
		s.Refuse(base.NoSpot, game.Say("slide.noneThatWay"))
		return
	}
	s.Tap(behind)
}
