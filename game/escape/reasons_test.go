package escape

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
)

func TestEachRungNeedsMoreSteps(t *testing.T) {
	pacingtest.RequireLadder(t, &Game.Definition, func(start game.State) int {
		pacingtest.RequireWin(t, &Game.Definition, start, game.Budget{Nodes: 20_000})
		rules.Of[position](start).field.calm = true // where the best win has the fewest steps
		return pacingtest.Explain(t, &Game.Definition, start, 0).Advice.Value
	})
}

func TestWorkedReasons(t *testing.T) {
	waiting := func(ticks int) []game.Move { return slices.Repeat([]game.Move{game.Tick}, ticks) }
	pacingtest.RequireReasons(t, &Game.Definition, []pacingtest.Example{
		{Options: "size=11 mines=a2,k3 speed=calm", Kind: "escape.linedUp", Marks: []string{"a1", "a2"}},
		{Options: "size=11 mines=h2", Kind: "escape.bothOnOne", Marks: []string{"h2"}},
		{Options: "size=11 mines=a2,h1", Moves: waiting(1), Kind: "escape.lure", Marks: []string{"k2", "a2"}},
		{Options: "size=11 mines=a2,h11", Moves: waiting(14), Kind: "escape.dodge", Marks: []string{"f10"}},
	})
}

func TestReasonsAreTrueOverWholeGames(t *testing.T) {
	for seed := range 12 {
		speed := []string{"calm", "normal"}[seed%2]
		start := arena.Start(t, &Game.Definition, "size=11 speed=%s seed=%d", speed, seed).State
		for _, hint := range pacingtest.Hints(t, &Game.Definition, start) {
			if !holds(t, hint) {
				t.Errorf("%s: %+v is false", hint.State.Board(), hint.Reason)
			}
		}
	}
}

// holds checks a reason by playing on.
func holds(t *testing.T, hint pacingtest.Hint) bool {
	p := rules.Of[position](hint.State)
	first, _ := p.field.Parse(hint.Reason.Marks[0])
	mine, _ := p.field.Parse(hint.Reason.Marks[len(hint.Reason.Marks)-1])
	end := pacingtest.Play(t, hint.State, hint.Advice.Line...)
	switch hint.Reason.Kind {
	case "escape.dodge":
		caught := pacingtest.Play(t, hint.State, game.Tick).Result() == game.Lost
		return caught && p.field.Manhattan(first, p.runner) == 1
	case "escape.bothOnOne":
		return p.chasersLeft() == 2 && rules.Of[position](end).chasers == [...]grid.Square{mine, mine}
	case "escape.linedUp":
		end = hint.State
		for end.Result() == game.Playing {
			end = pacingtest.Play(t, end, game.Tick)
		}
	}
	for chaser, square := range rules.Of[position](end).chasers {
		if p.chasers[chaser] == first && !p.gone(chaser) && square == mine {
			return p.field.mined[mine]
		}
	}
	return false
}
