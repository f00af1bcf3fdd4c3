// Package rules lets a game write its rules once, on a small position with
// integer moves, and makes an immutable game.State of them.
package rules

import (
	"context"
	"strings"

	"parlour/game"
)

// Move is a move as its game numbers it.
type Move int32

// The moves that no game numbers itself.
const (
	// None is the last move of a starting position.
	None Move = -1
	// Pass is game.Pass. The adapter reads and writes it, so Parse and Format never see it.
	Pass Move = -2
)

// Real reports whether a move is one that its game numbers, and not None or Pass.
func (m Move) Real() bool { return m >= 0 }

// Pair packs two numbers below 32768, such as two squares, into a move.
func Pair[A, B ~int](first A, second B) Move { return Move(int(first)<<16 | int(second)) }

// Split unpacks a Pair.
func Split[A, B ~int](m Move) (A, B) { return A(m >> 16), B(m & 0xFFFF) }

// Position is the rules of a game, as methods on a pointer to its position P.
// A copy of a P must be independent: whatever it points to never changes.
type Position[P any] interface {
	*P
	// Turn is the player to move. It is not asked once the game is over.
	Turn() game.Player
	Result() game.Result
	Score() []int
	Board() string
	// Moves appends the legal moves of an unfinished position.
	Moves(moves []Move) []Move
	// Check returns a game.Message that says why a move, as Parse gave it, is
	// illegal in an unfinished position; or nil if it is legal.
	Check(Move) error
	// Apply makes a legal move, in place.
	Apply(Move)
	// Parse reads a move, given in lower case, whether or not it is legal now.
	Parse(text string) (Move, bool)
	Format(Move) string
}

// Solo is embedded in the position of a game for one player with no score.
type Solo struct{}

// Turn is always the first player's.
func (Solo) Turn() game.Player { return game.First }

// Score is empty.
func (Solo) Score() []int { return nil }

// WonIf is the result of a puzzle that cannot be lost.
func WonIf(solved bool) game.Result {
	if solved {
		return game.Won
	}
	return game.Playing
}

// Notation is the part of a State that does not depend on the type of its position.
type Notation interface {
	game.State
	// Check says why a move is illegal here, or returns nil.
	Check(Move) error
	Parse(game.Move) (Move, bool)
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
func Start[P any, R Position[P]](position P) game.State { return &state[P, R]{position, None} }

// Of returns the position of a state that Start began. It panics on another game's.
func Of[P any](s game.State) P {
	own, ok := s.(State[P])
	if !ok {
		panic("rules: the state belongs to another game")
	}
	return own.Position()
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

type state[P any, R Position[P]] struct {
	position P
	last     Move
}

func (s *state[P, R]) rules() R            { return &s.position }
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
	case s.rules().Moves(nil)[0] != Pass:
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
	next := &state[P, R]{s.position, move}
	next.rules().Apply(move)
	return next, nil
}

func (s *state[P, R]) Perft(ctx context.Context, depth int) (uint64, error) {
	counter := counter[P, R]{ctx: ctx, positions: make([]P, depth+1), moves: make([][]Move, depth+1)}
	counter.positions[depth] = s.position
	count := counter.count(depth)
	return count, counter.err
}
