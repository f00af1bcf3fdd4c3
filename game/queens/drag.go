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
	from    base.Spot // her square, or base.NoSpot for the case
}

// HandlePointer also lets a queen be dragged: from the case, to another square, or off the board.
func (s *queensScene) HandlePointer(e widget.PointerEvent) bool {
	held := s.grip
	if s.carrying() {
		s.CancelClick() // or to drop her on her own square would be a click that takes her off
	}
	taken := s.Scene.HandlePointer(e)
	spot := s.SpotAt(s.Pointer())
	switch e.Action {
	case widget.Press:
		inCase := s.Pointer().X > board.Side
		onQueen := inCase || s.Position.hasQueen(grid.Square(spot))
		s.grip = grip{holding: s.Active() && onQueen, from: spot}
	case widget.Release:
		s.grip.holding = false
		if held.holding && spot != held.from {
			s.carry(held.from, spot)
		}
	}
	return taken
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
// It makes neither unless it can make both.
func (s *queensScene) carry(from, to base.Spot) {
	others := s.without(from)
	if to != base.NoSpot && !others.free(grid.Square(to)) {
		s.Refuse(to, game.Say("queens.attacked"))
		return
	}
	for _, spot := range [...]base.Spot{from, to} {
		if spot != base.NoSpot && s.Submit(rules.Move(spot)) {
			s.SetPace(0) // the drag has already shown the move
		}
	}
}
