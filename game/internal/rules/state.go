package rules

import (
	"strings"

	"parlour/game"
)

// Notation is the part of a State that does not depend on the type of its position.
type Notation interface {
	game.State
	// Check says why a move is illegal here, or returns nil.
	Check(Move) error
	// Parse reads a move, whether or not it is legal here.
	Parse(game.Move) (Move, bool)
	// Format undoes Parse.
	Format(Move) game.Move
	// LastMove is the move that led here, or None.
	LastMove() Move
}

// State is a game.State that gives its position to the game's own scene and solver.
type State[P any] interface {
	Notation
	Position() P
}

// Start returns the state for a game's first position.
func Start[P any, R Position[P]](position P) game.State {
	return &state[P, R]{position: position, last: None}
}

// Of returns the position of a state that Start began. It panics on another game's.
func Of[P any](s game.State) P {
	own, ok := s.(State[P])
	if !ok {
		panic("rules: the state belongs to another game")
	}
	return own.Position()
}

// LastMove returns the move that led to a state that Start began, or None.
func LastMove(s game.State) Move {
	notation, _ := s.(Notation)
	return notation.LastMove()
}

// Line writes a sequence of moves from a state in the game's notation.
func Line(from game.State, moves []Move) []game.Move {
	notation, _ := from.(Notation)
	line := make([]game.Move, len(moves))
	for i, move := range moves {
		line[i] = notation.Format(move)
	}
	return line
}

// state is a position and the move that led to it. Play works on a copy, so a state never changes.
type state[P any, R Position[P]] struct {
	position P
	last     Move
}

// rules gives the position its methods, which are on a pointer.
func (s *state[P, R]) rules() R { return &s.position }

func (s *state[P, R]) Position() P         { return s.position }
func (s *state[P, R]) LastMove() Move      { return s.last }
func (s *state[P, R]) Last() game.Move     { return s.Format(s.last) }
func (s *state[P, R]) Result() game.Result { return s.rules().Result() }
func (s *state[P, R]) Board() string       { return s.rules().Board() }
func (s *state[P, R]) Score() []int        { return append([]int{}, s.rules().Score()...) }

func (s *state[P, R]) Turn() game.Player {
	if s.Result() != game.Playing {
		return game.Nobody
	}
	return s.rules().Turn()
}

func (s *state[P, R]) Moves() []game.Move {
	if s.Result() != game.Playing {
		return nil
	}
	return Line(s, s.rules().Moves(nil))
}

func (s *state[P, R]) Format(move Move) game.Move {
	switch move {
	case None:
		return ""
	case Pass:
		return game.Pass
	}
	return game.Move(s.rules().Format(move))
}

func (s *state[P, R]) Parse(move game.Move) (Move, bool) {
	text := strings.ToLower(string(move))
	if text == string(game.Pass) {
		return Pass, true
	}
	return s.rules().Parse(text)
}

func (s *state[P, R]) Check(move Move) error {
	switch {
	case s.Result() != game.Playing:
		return game.Say("move.over")
	case move != Pass:
		return s.rules().Check(move)
	case s.rules().Moves(nil)[0] != Pass: // a legal pass is the only move
		return game.Say("move.noPass")
	}
	return nil
}

func (s *state[P, R]) Play(text game.Move) (game.State, error) {
	move, understood := s.Parse(text)
	if !understood {
		return nil, game.Say("move.unknown")
	}
	if err := s.Check(move); err != nil {
		return nil, err
	}
	next := &state[P, R]{position: s.position, last: move}
	next.rules().Apply(move)
	return next, nil
}
