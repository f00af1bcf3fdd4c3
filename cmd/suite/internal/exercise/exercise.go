// Package exercise sets the player a position in which to find a move: a game's drill, or a mistake of their own.
//
// A Series hands out exercises, and an Attempt runs one: it judges each move, and answers it on the board.
// The package knows no widget.
package exercise

import (
	"context"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Exercise is a position with a task. A drill is played out to the win, and a mistake is mended by one move.
type Exercise struct {
	// Play stands at the position. Only read it.
	Play *game.Playthrough
	// Answer is a right move.
	Answer game.Move
	// Within, if above zero, is the number of their own moves in which the player must win.
	Within int
	// Played, if set, is the mistake that was once made here. The task is then to find a better move.
	Played game.Move
	// Level and Seed are those that a drill was made from.
	Level int
	Seed  uint64
}

// Maker makes an exercise. It may be slow, and may run on any goroutine.
type Maker func(context.Context) (Exercise, error)

// Drill returns the maker of a game's own drill, on the board that a code starts with.
func Drill(code game.Code, level int, seed uint64) Maker {
	return func(ctx context.Context) (Exercise, error) {
		play, err := catalog.Begin(code, nil)
		if err != nil {
			return Exercise{}, err
		}
		makeDrill := play.Definition.Teaching.Drill
		if makeDrill == nil {
			return Exercise{}, game.Say("drill.none")
		}
		drill, err := makeDrill(ctx, play.Current(), level, seed)
		if err != nil {
			return Exercise{}, err
		}
		for _, move := range drill.Moves {
			if err := play.Play(move); err != nil {
				return Exercise{}, err
			}
		}
		return Exercise{Play: play, Answer: drill.Answer, Within: drill.Within, Level: level, Seed: seed}, nil
	}
}

// Player is the side that the player has.
func (e Exercise) Player() game.Player { return e.Play.Current().Turn() }

// IsMistake reports whether the task is to better a move that was once played.
func (e Exercise) IsMistake() bool { return e.Played != "" }

// movesLeft is how many moves the player still has for the win, in a game that has gone on from the position.
func (e Exercise) movesLeft(play *game.Playthrough) int {
	left := e.Within
	for place := e.Play.Place(); place < play.Place(); place++ {
		if play.Step(place).State.Turn() == e.Player() {
			left--
		}
	}
	return left
}
