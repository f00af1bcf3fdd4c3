package picnic

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
)

func TestEachRungTakesLongerToWin(t *testing.T) {
	pacingtest.RequireLadder(t, &Game.Definition, func(start game.State) int {
		timed := rules.Of[position](start)
		timed.calm = false // so that every rung is measured alike
		return pacingtest.RequireWin(t, &Game.Definition, rules.Start(timed), game.Budget{Nodes: 50_000})
	})
}

func TestWorkedReasons(t *testing.T) {
	pacingtest.RequireReasons(t, &Game.Definition, []pacingtest.Example{
		{Options: "board=..o../...../...../...../.....", Kind: "picnic.lastBasket", Marks: []string{"c5"}},
		{Options: "board=..o.o/...../...../...../.....", Kind: "picnic.nearestBasket", Marks: []string{"c5"}},
		{Options: "board=....o/...../^..../...../.....", Kind: "picnic.dodge", Marks: []string{"a3"}},
		{Options: "board=....o/##v##/##.##/##.##/##.##", Kind: "picnic.letPass", Marks: []string{"c4", "b5"}},
		{Options: "board=....o/.#^#./.###./.###./.....", Kind: "picnic.goRound", Marks: []string{"e5", "c4"}},
	})
}

func TestReasonsAreTrueOverWholeGames(t *testing.T) {
	var hints []pacingtest.Hint
	for seed := range 10 {
		start := arena.Start(t, &Game.Definition, "size=%d seed=%d", 7+2*seed, seed).State
		hints = append(hints, pacingtest.Hints(t, &Game.Definition, start)...)
	}
	kinds := map[game.ReasonKind]int{}
	for _, hint := range hints {
		kinds[hint.Reason.Kind]++
		if !holds(t, hint) {
			t.Errorf("%s: %+v is false", hint.State.Board(), hint.Reason)
		}
	}
	if kinds[game.Best] > len(hints)/5 {
		t.Errorf("too many hints have no reason: %v", kinds)
	}
}

// holds checks a reason by playing on.
func holds(t *testing.T, hint pacingtest.Hint) bool {
	p := rules.Of[position](hint.State)
	var marked []grid.Square
	for _, mark := range hint.Reason.Marks {
		square, _ := p.viewpoint().Marked(mark)
		marked = append(marked, square)
	}
	hasRanger := func(square grid.Square) bool {
		_, isRanger := grid.ParseArrow(p.marks()[square])
		return isRanger
	}
	switch hint.Reason.Kind {
	case "picnic.dodge":
		return hasRanger(marked[0]) && pacingtest.Play(t, hint.State, game.Tick).Result() == game.Lost
	case "picnic.letPass":
		end := rules.Of[position](hurried(t, hint))
		return hasRanger(marked[0]) && end.Result() == game.Lost && end.bear == marked[1]
	case "picnic.goRound":
		return p.basketOn(marked[0]) && hasRanger(marked[1])
	case game.Best:
		return p.basketOn(marked[0])
	}
	end := rules.Of[position](pacingtest.Play(t, hint.State, hint.Reason.Line...))
	distances := p.forest.Distances(p.bear, p.forest.Open)
	var walks []int
	for _, square := range p.basketsLeft() {
		walks = append(walks, distances[square])
	}
	nearest := distances[marked[0]] == slices.Min(walks)
	fetched := end.bear == marked[0] && end.collected == p.collected+1
	last := end.Result() == game.Won
	kind := hint.Reason.Kind
	return fetched && nearest == (kind != "picnic.fartherBasket") && last == (kind == "picnic.lastBasket")
}

// hurried plays the advice with no waiting, until the game ends.
func hurried(t *testing.T, hint pacingtest.Hint) game.State {
	state := hint.State
	steps := 0
	for _, move := range hint.Advice.Line {
		if move == game.Tick || state.Result() != game.Playing {
			continue
		}
		state = pacingtest.Play(t, state, move)
		steps++
		if steps%game.StepsPerTick == 0 && state.Result() == game.Playing {
			state = pacingtest.Play(t, state, game.Tick)
		}
	}
	return state
}
