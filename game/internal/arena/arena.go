// Package arena measures and checks the computer opponents and the solvers, for
// the games' tests and benchmarks. The program itself does not use it.
package arena

import (
	"context"
	"flag"
	"fmt"
	"testing"
	"time"

	"parlour/game"
	"parlour/game/internal/search"
)

var (
	matchGames = flag.Int("arena.games", 100, "how many games a match has")
	thinking   = flag.Duration("arena.time", 50*time.Millisecond, "the processor time of a move at full strength")
)

// Board is a game with the options that it is played with, such as "size=8".
type Board struct {
	Game    *game.Definition
	Options string
}

// Sized returns a function that gives a game's board of each size.
func Sized(definition *game.Definition) func(size int) Board {
	return func(size int) Board { return Board{definition, fmt.Sprint("size=", size)} }
}

// begin starts the game, with the deal that a seed gives.
func (b Board) begin(tb testing.TB, seed int) game.State {
	tb.Helper()
	return Start(tb, b.Game, "%s seed=%d", b.Options, seed).State
}

// opening returns a seed's deal or, in a game that is not dealt, its two random moves.
func (b Board) opening(tb testing.TB, seed int) game.State {
	tb.Helper()
	state := b.begin(tb, seed)
	random := game.NewRandom(uint64(seed))
	for _, option := range b.Game.Options {
		if option.Kind == game.Deal {
			return state
		}
	}
	for range 2 {
		state = play(tb, state, anyMove(state, random))
	}
	return state
}

func (b Board) advise(ctx context.Context, tb testing.TB, state game.State, budget game.Budget) game.Advice {
	tb.Helper()
	advice, err := b.Game.Advise(ctx, state, budget)
	if err != nil || len(advice.Line) == 0 {
		tb.Fatalf("%s: no advice: %v", state.Board(), err)
	}
	return advice
}

// player chooses a move in an unfinished position.
type player func(game.State, *game.Random) game.Move

func anyMove(state game.State, random *game.Random) game.Move {
	moves := state.Moves()
	return moves[random.Below(len(moves))]
}

// computer is the game's own opponent.
func (b Board) computer(tb testing.TB, strength game.Strength) player {
	return func(state game.State, random *game.Random) game.Move {
		moves := state.Moves()
		if len(moves) == 1 {
			return moves[0]
		}
		ctx, cancel := withProcessorTime(tb.Context(), *thinking)
		defer cancel()
		return b.advise(ctx, tb, state, game.Budget{Strength: strength, Seed: random.Uint64()}).Line[0]
	}
}

func play(tb testing.TB, state game.State, move game.Move) game.State {
	tb.Helper()
	next, err := state.Play(move)
	if err != nil {
		tb.Fatalf("%s: %s: %v", state.Board(), move, err)
	}
	return next
}

// tally counts the games of each outcome.
type tally map[search.Outcome]float64

// score is the share of the points that were won.
func (t tally) score() float64 {
	return (t[search.Win] + t[search.Draw]/2) / (t[search.Win] + t[search.Draw] + t[search.Loss])
}

// match plays games in pairs, each opening from both sides, and counts our outcomes.
func (b Board) match(tb testing.TB, count int, ours, theirs player) tally {
	tb.Helper()
	outcomes := tally{}
	for number := range count {
		state := b.opening(tb, number/2)
		random := game.NewRandom(^uint64(number))
		side := game.First + game.Player(number%2)
		for state.Result() == game.Playing {
			mover := theirs
			if state.Turn() == side {
				mover = ours
			}
			state = play(tb, state, mover(state, random))
		}
		outcomes[search.OutcomeFor(side, state.Result())]++
	}
	return outcomes
}

// Ladder plays each strength against the one below, and the beginner against
// random moves. Hard has far less than its usual second, so its score is a lower bound.
func Ladder(b *testing.B, board Board) {
	b.Helper()
	rung := func(name string, count int, upper, lower player) {
		b.Run(name, func(b *testing.B) { b.ReportMetric(100*board.match(b, count, upper, lower).score(), "%score") })
	}
	beginner := board.computer(b, game.Beginner)
	easy := board.computer(b, game.Easy)
	medium := board.computer(b, game.Medium)
	games := *matchGames
	rung("beginner", 10*games, beginner, anyMove) // these games cost little, and the margin is narrow
	rung("easy", 2*games, easy, beginner)
	rung("medium", 2*games, medium, easy)
	rung("hard", games, board.computer(b, game.Hard), medium)
}
