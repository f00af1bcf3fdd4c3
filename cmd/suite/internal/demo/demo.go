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
	// ShownMoves is how many moves a demonstration shows from the start of its game, and as many before the end.
	ShownMoves = 2
	// endlessMoves is how much is played of a game that has no end.
	endlessMoves = 12
	// toTheEnd is a count of moves that is never reached.
	toTheEnd = -1
	// mostTries bounds the random games that are played in search of one that is not drawn.
	mostTries = 200
)

// Start returns the game to demonstrate in place of the player's: the same
// one, unless it has a secret, no person plays it, or a pause hides it.
// A word to guess is in the player's language.
func Start(players *game.Playthrough) *game.Playthrough {
	g := catalog.Of(players)
	same := game.NewPlaythrough(players.Opening)
	secret := slices.IndexFunc(g.Options, func(option game.Option) bool { return option.Secret })
	if secret >= 0 && g.Guessing {
		key := g.Options[secret].Key
		if other, err := catalog.Begin(players.Settings, nil); err == nil && other.Code.Values[key] != players.Code.Values[key] {
			return other
		}
	}
	if secret >= 0 || g.Undo == game.UndoNever || same.Watched() || players.Timed() && players.Place() > 0 {
		return catalog.Sample(g)
	}
	return same
}

// Script returns a game whose next moves show how to play, and one whose last show what wins.
// They are the same, unless no win is found at once or it would give the player's puzzle away.
func Script(ctx context.Context, play *game.Playthrough) (opening, ending *game.Playthrough) {
	g := catalog.Of(play)
	opening = Won(ctx, play)
	moves := opening.Length() - opening.Place()
	switch {
	case moves == 0 || coach.Solvable(&g.Definition) && moves < 4*ShownMoves && !g.Sample.ShowsWin:
		ending = Won(ctx, catalog.Sample(g))
		return ending, ending
	case g.Sample.ShowsWin:
		return opening, Won(ctx, catalog.Sample(g))
	}
	return opening, opening
}

// Won returns a game with the moves to a win recorded after its place, as if they had been undone.
func Won(ctx context.Context, play *game.Playthrough) *game.Playthrough {
	play, g := play.Snapshot(), play.Definition
	start := play.Place()
	switch {
	case g.Players() == 2:
		playOut(play, ShownMoves, func(moves []game.Move) int { // those that are watched must be sensible
			advice, _ := g.Advise(ctx, play.Current(), game.Budget{Nodes: 2000})
			return slices.Index(moves, advice.Line[0])
		})
		opened := play.Place()
		for seed := uint64(1); seed <= mostTries && play.Current().Result().Winner() == game.Nobody; seed++ {
			play.Seek(opened)
			random := game.NewRandom(seed)
			playOut(play, toTheEnd, func(moves []game.Move) int { return random.Below(len(moves)) })
		}
	case coach.Solvable(g):
		advice, _ := coach.Ask(ctx, play, 30*time.Millisecond, game.Budget{}) // without a line there is nothing to record
		playOut(play, len(advice.Line), func(moves []game.Move) int { return slices.Index(moves, advice.Line[play.Place()-start]) })
	default:
		count := endlessMoves
		if g.Guessing {
			count = toTheEnd
		}
		playOut(play, count, func(moves []game.Move) int {
			return max(0, slices.IndexFunc(moves, func(move game.Move) bool { return advances(play, move) }))
		})
	}
	play.Seek(start)
	return play
}

// playOut makes the chosen moves until the game ends or count of them are made.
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
