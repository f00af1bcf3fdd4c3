package maze

import (
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
)

func TestEachRungHasALongerWayOut(t *testing.T) { pacingtest.RequireLadder(t, definition, fewestSteps) }

func TestWorkedReasons(t *testing.T) {
	const (
		forked = "board=...../.####/...#./##.#./....."
		nook   = "board=...../.####/.####/..###/.####"
		open   = "board=...../...../...../...../....."
	)
	example := func(options, moves string, kind game.ReasonKind, marks ...string) pacingtest.Example {
		e := pacingtest.Example{Options: options, Kind: kind, Marks: marks}
		for _, move := range moves {
			e.Moves = append(e.Moves, game.Move(move))
		}
		return e
	}
	pacingtest.RequireReasons(t, definition, []pacingtest.Example{
		example(forked, "", "maze.onlyWay", "a1"),
		example(forked, "e", "maze.passage", "a1"),
		example(forked, "ee", "maze.blind", "d1"),
		example(forked, "eee", "maze.blindAhead", "e1"),
		example(nook, "n", "maze.blindInSight", "b2"),
		example(nook, "nnnnee", "maze.exitInSight", "e5"),
		example(open, "", "maze.towardExit", "e5"),
		example("board=...../.###./.#.#./...../.####", "nee", "maze.blindInSight", "c3"),
		example("board=...../.###./.#S#./...../.....", "s", "maze.towardExit", "e5"),
		example("board=...../.###./.S.#./...#./.....", "", "maze.detour", "e5"),
	})
}

// leadsOut searches by the rules alone for a way out that starts with a step, and never comes back.
func leadsOut(state game.State, step game.Move) bool {
	seen := map[grid.Square]bool{rules.Of[position](state).explorer: true}
	var try func(game.State, game.Move) bool
	try = func(from game.State, move game.Move) bool {
		next, _ := from.Play(move)
		square := rules.Of[position](next).explorer
		if seen[square] {
			return false
		}
		seen[square] = true
		goOn := func(move game.Move) bool { return try(next, move) }
		return next.Result() == game.Won || slices.ContainsFunc(next.Moves(), goOn)
	}
	return try(state, step)
}

func TestReasonsAreTrueAndMarkNothingInTheDark(t *testing.T) {
	for seed := range 12 {
		start := arena.Start(t, definition, "size=%d seed=%d", 9+2*seed, seed).State
		astray := arena.Wander(start, game.NewRandom(uint64(seed)), 60)
		for _, hint := range pacingtest.Hints(t, definition, astray) {
			if !holds(t, hint) {
				t.Errorf("%s: %+v is false", hint.State.Board(), hint.Reason)
			}
		}
	}
}

func holds(t *testing.T, hint pacingtest.Hint) bool {
	p := rules.Of[position](hint.State)
	for _, mark := range hint.Reason.Marks {
		square, found := p.viewpoint().Marked(mark)
		if !found || square != p.exit && !slices.Contains(p.lit(), square) {
			return false
		}
		for _, move := range hint.State.Moves() {
			calledBlind := strings.HasPrefix(string(hint.Reason.Kind), "maze.blind")
			if calledBlind && p.stepFrom(p.explorer, move) == square && leadsOut(hint.State, move) {
				return false
			}
		}
	}
	after := rules.Of[position](pacingtest.Play(t, hint.State, hint.Reason.Line[0]))
	nearer := p.maze.Manhattan(after.explorer, p.exit) < p.maze.Manhattan(p.explorer, p.exit)
	switch hint.Reason.Kind {
	case "maze.onlyWay":
		return len(hint.State.Moves()) == 1
	case "maze.passage":
		return len(hint.State.Moves()) == 2
	case "maze.exitInSight":
		return slices.Contains(p.lit(), p.exit)
	case "maze.towardExit":
		return nearer
	case "maze.detour":
		return !nearer
	}
	return true
}
