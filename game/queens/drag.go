package queens

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget"
)

// hand is a queen that the mouse button went down on.
type hand struct {
	holding bool
	from    base.Spot // her square, or base.NoSpot for the case
}

// HandlePointer also lets a queen be dragged: from the case, to another square, or off the board.
func (s *court) HandlePointer(e widget.PointerEvent) bool {
	held := s.hand
	if _, carrying := s.carried(); carrying {
		s.CancelClick() // to put her back is not to take her off
	}
	taken := s.Scene.HandlePointer(e)
	spot := s.SpotAt(s.Pointer())
	switch e.Action {
	case widget.Press:
		inCase := s.Pointer().X > board.Side
		s.hand = hand{s.Active() && (inCase || s.Position.hasQueen(grid.Square(spot))), spot}
	case widget.Release:
		s.hand.holding = false
		if held.holding && spot != held.from {
			s.carry(held.from, spot)
		}
	}
	return taken
}

// carried returns where the queen under the pointer came from, if one is being dragged.
func (s *court) carried() (base.Spot, bool) { return s.hand.from, s.hand.holding && s.Dragging() }

// without is the position once a queen has been lifted from a square, or from the case.
func (s *court) without(from base.Spot) position {
	p := s.Position
	if from != base.NoSpot {
		p.Apply(rules.Move(from))
	}
	return p
}

// carry takes a queen off one square and puts her on another, which is two moves. It makes neither unless it can make both.
func (s *court) carry(from, to base.Spot) {
	others := s.without(from)
	if to != base.NoSpot && (others.attacked(grid.Square(to)) || others.hasQueen(grid.Square(to))) {
		s.Refuse(to, game.Say("queens.attacked"))
		return
	}
	for _, spot := range [...]base.Spot{from, to} {
		if spot != base.NoSpot && s.Submit(rules.Move(spot)) {
			s.SetPace(0) // the hand has already shown the move
		}
	}
}
