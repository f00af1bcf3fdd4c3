package demo

import (
	"context"
	"slices"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

const (
	// endlessMoves is how much is played of a game that has no end.
	endlessMoves = 12
	// toTheEnd is a count of moves that is never reached.
	toTheEnd = -1
	// mostTries bounds the random games that are played in search of one that is not drawn.
	mostTries = 200
	// glanceNodes and glanceTime are enough for a sensible move, and for the solution of a sample.
	glanceNodes = 2000
	glanceTime  = 300 * time.Millisecond
)

// Won returns a game with the moves to a win recorded after its place, as if they had been undone.
func Won(ctx context.Context, play *game.Playthrough) *game.Playthrough {
	play = play.Snapshot()
	start := play.Place()
	d := play.Definition
	switch {
	case d.Players() == 2:
		playDuel(ctx, play)
	case play.Watched():
		playOut(play, toTheEnd, func(state game.State) game.Move {
			move, _ := d.Auto(state)
			return move
		})
	case coach.Solvable(d):
		advice, _ := coach.Ask(ctx, play, glanceTime, game.Budget{}) // without a line there is nothing to record
		playOut(play, len(advice.Line), func(game.State) game.Move { return advice.Line[play.Place()-start] })
	case d.Guessing:
		playOut(play, toTheEnd, func(game.State) game.Move { return rightGuess(play) })
	default:
		playOut(play, endlessMoves, func(game.State) game.Move { return rightGuess(play) })
	}
	play.Seek(start)
	return play
}

// playDuel opens sensibly, since those moves are watched, and then plays at random until somebody wins.
func playDuel(ctx context.Context, play *game.Playthrough) {
	playOut(play, ShownMoves, func(state game.State) game.Move {
		advice, _ := play.Definition.Advise(ctx, state, game.Budget{Nodes: glanceNodes}) // there is always a move
		return advice.Line[0]
	})
	opened := play.Place()
	for seed := uint64(1); seed <= mostTries && play.Result().Winner() == game.Nobody; seed++ {
		play.Seek(opened)
		random := game.NewRandom(seed)
		playOut(play, toTheEnd, func(state game.State) game.Move {
			moves := state.Moves()
			return moves[random.Below(len(moves))]
		})
	}
}

// playOut makes the chosen moves until the game ends or count of them are made.
func playOut(play *game.Playthrough, count int, choose func(game.State) game.Move) {
	for ; count != 0 && play.Result() == game.Playing; count-- {
		play.Elapsed += game.StepInterval
		if err := play.Play(choose(play.Current())); err != nil {
			panic(err) // it is one of the legal moves
		}
	}
}

// rightGuess finds a move that gets somewhere: a wrong one leaves the board as it is, or as it began.
func rightGuess(play *game.Playthrough) game.Move {
	state := play.Current()
	moves := state.Moves()
	right := slices.IndexFunc(moves, func(move game.Move) bool {
		next, err := state.Play(move)
		return err == nil && next.Board() != state.Board() && next.Board() != play.State.Board()
	})
	return moves[max(0, right)]
}
