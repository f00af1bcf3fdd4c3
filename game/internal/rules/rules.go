// Package rules lets a game write its rules once, on a small position with
// integer moves, and makes an immutable game.State of them.
package rules

import (
	"parlour/game"
)

// Move is a move as its game numbers it.
type Move int32

// The moves that no game numbers itself.
const (
	// None is the last move of a starting position.
	None Move = -1
	// Pass is game.Pass. The State reads and writes it, so a game's Parse and Format never see it.
	Pass Move = -2
)

// Real reports whether a move is one that its game numbers, and not None or Pass.
func (m Move) Real() bool { return m >= 0 }

// A Pair keeps its second number in the low bits.
const (
	pairBits = 16
	pairMask = 1<<pairBits - 1
)

// Pair packs two numbers below 32768, such as two squares, into a move.
func Pair[A, B ~int](first A, second B) Move { return Move(int(first)<<pairBits | int(second)) }

// Split unpacks a Pair.
func Split[A, B ~int](m Move) (A, B) { return A(m >> pairBits), B(m & pairMask) }

// Position is the rules of a game, as methods on a pointer to its position P.
// A copy of a P must be independent: whatever it points to never changes.
type Position[P any] interface {
	*P
	// Turn is the player to move. It is not asked once the game is over.
	Turn() game.Player
	// Result, Score and Board are those of game.State.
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
	// Format undoes Parse.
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
