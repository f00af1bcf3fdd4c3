package escape

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
)

var (
	definition = &Game.Definition
	seeds      = flag.Int("seeds", 15, "how many fields to deal of each size")
)

func TestDealtFieldsCanBeWonButNotByStandingStill(t *testing.T) {
	for _, size := range pacingtest.Sizes(definition) {
		for seed := range *seeds {
			state := arena.Start(t, definition, "size=%d seed=%d", size, seed).State
			if mines := rules.Of[position](state).field.mines(); len(mines) != size {
				t.Errorf("size=%d seed=%d has %d mines", size, seed, len(mines))
			}
			pacingtest.RequireWin(t, definition, state, game.Budget{Nodes: 1})
			if winsWithin(rules.Of[position](state), idleSteps, game.StepsPerTick) {
				t.Errorf("size=%d seed=%d is won in %d steps", size, seed, idleSteps)
			}
			for state.Result() == game.Playing {
				state, _ = state.Play(game.Tick)
			}
			if state.Result() != game.Lost {
				t.Errorf("size=%d seed=%d is won by standing still", size, seed)
			}
		}
	}
}

func TestAdviceIsTheQuickestOrProvesThatThereIsNone(t *testing.T) {
	random := game.NewRandom(1)
	for seed := range 8 {
		state := arena.Wander(arena.Start(t, definition, "size=11 seed=%d", seed).State, random, 25)
		pacingtest.RequireQuickest(t, definition, state, seed%3, rules.Of[position])
	}
}

// winsWithin reports whether a person can win with some steps at most, of which some may come before the next tick.
func winsWithin(p position, steps, beforeTick int) bool {
	if p.Result() != game.Playing {
		return p.Result() == game.Won
	}
	return slices.ContainsFunc(p.Moves(nil), func(move rules.Move) bool {
		next := p
		next.Apply(move)
		if move == rules.Tick {
			return winsWithin(next, steps, game.StepsPerTick)
		}
		return steps > 0 && beforeTick > 0 && winsWithin(next, steps-1, beforeTick-1)
	})
}

func TestCalmAdviceHasTheFewestSteps(t *testing.T) {
	for seed := range 6 {
		state := arena.Start(t, definition, "size=11 seed=%d speed=calm", seed).State
		fewest := 0
		for !winsWithin(rules.Of[position](state), fewest, game.StepsPerTick) {
			fewest++
		}
		pacingtest.RequireSteps(t, definition, state, fewest)
	}
}

func TestTheStepsAlreadyMadeCanDoomTheRunner(t *testing.T) {
	p := rules.Of[position](arena.Start(t, definition, "size=11 mines=c10,h8,e5").State)
	p.chasers[0], _ = p.field.Parse("f10")
	for steps, want := range []bool{true, true, false} {
		if got := pacingtest.RequireQuickest(t, definition, rules.Start(p), steps, rules.Of[position]); got != want {
			t.Errorf("after %d steps: winnable is %v", steps, got)
		}
	}
}

func TestAFieldWithNoMinesCannotBeWon(t *testing.T) {
	state := arena.Start(t, definition, `size=21 mines=""`).State
	if _, err := advise(t.Context(), state, game.Budget{}); !errors.Is(err, game.ErrUnwinnable) {
		t.Errorf("got %v", err)
	}
}

func TestHintsNeverCircle(t *testing.T) {
	for seed := range 4 {
		pacingtest.RequireHintsWin(t, definition, arena.Start(t, definition, "size=11 seed=%d", seed).State)
	}
}

func BenchmarkDeal(b *testing.B) { pacingtest.BenchmarkDeals(b, definition) }

func BenchmarkAdvise(b *testing.B) {
	for _, size := range []int{11, 15, 21} {
		b.Run(fmt.Sprint("size=", size), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				pacingtest.RequireWin(
					b,
					definition,
					arena.Start(b, definition, "size=%d seed=%d", size, seed).State,
					game.Budget{},
				)
			}
		})
	}
}

func TestAFieldWithFewMinesIsWonHoweverShortTheTime(t *testing.T) {
	for _, mines := range []string{"k11", "c19", "t3,b20", "e5,q17,j2"} {
		state := arena.Start(t, definition, "size=21 mines=%s", mines).State
		pacingtest.RequireWin(t, definition, state, game.Budget{Nodes: 1})
	}
}
