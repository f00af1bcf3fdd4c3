// Package game holds the contracts that all of Parlour's games share: how one
// is described and started, what a position can do, and the record of a game
// being played. It uses only the standard library, and reads no clock or file.
//
// The main types lead from one to the next:
//
//   - A [Definition] describes a game and its options.
//   - A [Code], such as "hanoi discs=3", picks a game and gives values to its options.
//   - [Definition.Begin] checks a code and deals an [Opening].
//   - A [State] is one position. Playing a [Move] in it gives another.
//   - A [Playthrough] is all the states of one game, with undo and redo.
//   - A [Message] is whatever a game has to say, in no language yet.
//
// Package game/hanoi is the example to read.
package game

import "context"

// Move is a move in its game's notation, such as "a2a3".
type Move string

// The moves that several games share.
const (
	// Pass is the only move of a player who has no other.
	Pass Move = "pass"
	// Tick makes the enemies step, in the games against the clock.
	Tick Move = "tick"
	// Shown ends a display that the player must watch before answering.
	Shown Move = "shown"
)

// Player is one of the two sides. The player of a puzzle is First.
type Player uint8

// The players, and whose turn it is once a game is over.
const (
	Nobody Player = iota
	First
	Second
)

// Other returns the opponent of First or Second.
func (p Player) Other() Player { return First + Second - p } // taking one from their sum leaves the other

// Result says whether a game is over, and how it ended.
type Result uint8

// The results. Won and Lost belong to games for one player, and the last three to games for two.
const (
	Playing Result = iota
	Won
	Lost
	FirstWins
	SecondWins
	Draw
)

// Win is the result of a two-player game that p has won.
func (p Player) Win() Result { return FirstWins + Result(p-First) }

// Winner is the player who has won, or Nobody.
func (r Result) Winner() Player {
	switch r {
	case Won, FirstWins:
		return First
	case SecondWins:
		return Second
	default:
		return Nobody
	}
}

var resultNames = [...]string{
	Playing:    "playing",
	Won:        "won",
	Lost:       "lost",
	FirstWins:  "1",
	SecondWins: "2",
	Draw:       "draw",
}

// String is the result as the engine protocol writes it.
func (r Result) String() string { return resultNames[r] }

// State is one position of a game. It never changes, and is safe to share between goroutines.
type State interface {
	// Turn is the player to move, or Nobody once the game is over.
	Turn() Player
	// Result is Playing until the game is over.
	Result() Result
	// Score is empty unless the game defines one.
	Score() []int
	// Board is the position in the game's notation.
	Board() string
	// Moves lists the legal moves. A finished game has none.
	Moves() []Move
	// Play returns the position after a move, or a Message that says why it is refused.
	Play(Move) (State, error)
	// Last is the move that led here, as Moves would write it. It is empty at the start.
	Last() Move
	// Perft counts the sequences of exactly depth legal moves, unless the context ends first.
	Perft(ctx context.Context, depth int) (uint64, error)
}
