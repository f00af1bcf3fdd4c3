package queens

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget"
)

// grip is a queen that the mouse button went down on.
type grip struct {
	holding bool
	lifted  bool      // the pointer has since gone too far for a click
	from    base.Spot // her square, or base.NoSpot for the case
}

// HandlePointer also lets a queen be dragged: from the case, to another square, or off the board.
func (s *queensScene) HandlePointer(e widget.PointerEvent) bool {
	held := s.grip
	taken := s.Scene.HandlePointer(e)
	spot := s.SpotAt(s.Pointer())
	switch {
	case e.Action == widget.Press:
		s.grip = grip{holding: s.Active() && s.onLooseQueen(spot), from: spot}
	case e.Action == widget.Release:
		s.grip = grip{}
		if held.holding && held.lifted && spot != held.from {
			s.carry(held.from, spot)
		}
	case s.carrying():
		s.grip.lifted = true
		s.CancelClick() // or to drop her on her own square would be a click that takes her off
	}
	return taken
}

// onLooseQueen reports whether the pointer, which is over that spot, is on a queen that can be picked up.
func (s *queensScene) onLooseQueen(spot base.Spot) bool {
	inCase := s.Pointer().X > board.Side
	square := grid.Square(spot)
	return inCase || s.Position.hasQueen(square) && !s.Position.isGiven(square)
}

// carrying reports whether a queen is being dragged.
func (s *queensScene) carrying() bool { return s.grip.holding && s.Dragging() }

// without is the position once a queen has been lifted from a square, or from the case.
func (s *queensScene) without(from base.Spot) position {
	p := s.Position
	if from != base.NoSpot {
		p.Apply(rules.Move(from))
	}
	return p
}

// carry takes a queen off one square and puts her on another, which is two moves.
// It makes neither unless it can make both. Either spot may be base.NoSpot, for the case.
func (s *queensScene) carry(from, to base.Spot) {
	others := s.without(from)
	switch {
	case to == base.NoSpot:
		s.Submit(rules.Move(from))
	case others.hasQueen(grid.Square(to)):
		s.Refuse(to, game.Say("queens.occupied"))
	case others.attacked(grid.Square(to)):
		s.Refuse(to, game.Say("queens.attacked"))
	case from == base.NoSpot:
		s.Submit(rules.Move(to))
	default:
		s.SubmitAll(rules.Move(from), rules.Move(to))
	}
	s.SetPace(0) // the drag has already shown the move
}
