// Package demo plays a game on to a win, for the first-time
// demonstration and the contact sheets.
package demo

import (
	"context"
	"slices"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

const (
	// endlessMoves is how much is played of a game that has no end.
	endlessMoves = 12
	// mostTries bounds the random games that are played in search of one that is not drawn.
	mostTries = 200
)

// Start returns the game to demonstrate in place of the player's: the same
// one, unless seeing it won would give it away, or no person plays it.
func Start(players *game.Playthrough) *game.Playthrough {
	g, same := catalog.Of(players), game.NewPlaythrough(players.Opening)
	secret := slices.ContainsFunc(g.Options, func(option game.Option) bool { return option.Secret })
	if secret || g.Undo == game.UndoNever || g.ID == "queens" || same.Watched() {
		return catalog.Sample(g)
	}
	return same
}

// Script returns a game with the moves to a win recorded after its place. If none is found at once, it is the game's sample.
func Script(ctx context.Context, play *game.Playthrough) *game.Playthrough {
	if won := Won(ctx, play); won.Length() > won.Place() {
		return won
	}
	return Won(ctx, catalog.Sample(catalog.Of(play)))
}

// Won returns a game with the moves to a win recorded after its place, as if they had been undone.
func Won(ctx context.Context, play *game.Playthrough) *game.Playthrough {
	play, g := play.Snapshot(), play.Definition
	start := play.Place()
	switch {
	case g.Players() == 2:
		for seed := uint64(1); seed <= mostTries && play.Current().Result().Winner() == game.Nobody; seed++ {
			play.Seek(start)
			random := game.NewRandom(seed)
			playOut(play, -1, func(moves []game.Move) int { return random.Below(len(moves)) })
		}
	case coach.Solvable(g):
		advice, _ := coach.Ask(ctx, play, 30*time.Millisecond, game.Budget{}) // without a line there is nothing to record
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
	return err == nil && next.Board() != play.Current().Board() && next.Board() != play.State.Board()
}
