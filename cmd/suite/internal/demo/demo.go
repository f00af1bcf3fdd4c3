// Package demo plays a game's sample on to a win, for the first-time
// demonstration and the contact sheets.
package demo

import (
	"context"
	"slices"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
	"parlour/game/scene"
)

// endlessMoves is how much is played of a game that has no end.
const endlessMoves = 12

// Won returns a game's sample with the moves to a win recorded after it, as if they had been undone.
func Won(ctx context.Context, g *scene.Game) *game.Playthrough {
	play := catalog.Sample(g)
	start := play.Place()
	switch {
	case g.Players() == 2:
		for seed := uint64(1); play.Current().Result().Winner() == game.Nobody; seed++ {
			play.Seek(start)
			random := game.NewRandom(seed)
			playOut(play, -1, func(moves []game.Move) int { return random.Below(len(moves)) })
		}
	case coach.Solvable(&g.Definition):
		advice, _ := coach.Ask(ctx, play, 30*time.Millisecond, game.Budget{}) // without a line the sample stands alone
		playOut(play, len(advice.Line), func(moves []game.Move) int { return slices.Index(moves, advice.Line[play.Place()-start]) })
	default:
		playOut(play, endlessMoves, func(moves []game.Move) int {
			return max(0, slices.IndexFunc(moves, func(move game.Move) bool { return advances(play, move) }))
		})
	}
	play.Seek(start)
	return play
}

// playOut makes the chosen moves until the game ends or, if count is not negative, that many are made.
func playOut(play *game.Playthrough, count int, choose func([]game.Move) int) {
	for ; count != 0 && play.Current().Result() == game.Playing; count-- {
		moves := play.Current().Moves()
		play.Elapsed += game.StepInterval
		if err := play.Play(moves[choose(moves)]); err != nil {
			panic(err) // it is one of the legal moves
		}
	}
}

// advances tells a right guess: a wrong one leaves the board as it is, or as it began.
func advances(play *game.Playthrough, move game.Move) bool {
	next, err := play.Current().Play(move)
	return err == nil && next.Board() != play.Current().Board() && next.Board() != play.Opening.State.Board()
}
