package boxes

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

var sized = arena.Sized(&Game.Definition)

func TestSmallBoardIsPerfect(t *testing.T) { arena.CheckPerfect[position](t, sized(3), 3) }

func TestEndgamesArePerfect(t *testing.T) {
	for _, dots := range []int{4, 5, 9} {
		arena.CheckEndgames[position](t, sized(dots), 4)
	}
}

// exactMargin is minimax over every open line, by the rules alone.
func exactMargin(p position, known map[lines]int) int {
	best, found := known[p.open]
	if found || p.Result() != game.Playing {
		return best
	}
	best = -maxBoxes
	for _, line := range p.Moves(nil) {
		best = max(best, marginAfter(p, line, known))
	}
	known[p.open] = best
	return best
}

func marginAfter(p position, line rules.Move, known map[lines]int) int {
	before := p.closed().Count()
	p.Apply(line)
	if won := p.closed().Count() - before; won > 0 {
		return won + exactMargin(p, known)
	}
	return -exactMargin(p, known)
}

// The search may skip a line only if another is as good, by every box and not just by the result.
func TestCandidatesHoldABestLine(t *testing.T) {
	const openLines = 13
	for seed := range uint64(12) {
		p := blankSheet(4 + int(seed%2))
		random := game.NewRandom(seed)
		known := map[lines]int{}
		for p.Result() == game.Playing {
			moves := p.Moves(nil)
			if len(moves) <= openLines {
				best := -maxBoxes
				for _, line := range p.candidates(nil) {
					best = max(best, marginAfter(p, line, known))
				}
				if want := exactMargin(p, known); best != want {
					t.Fatalf("seed %d, %d lines open: the candidates reach %d, want %d", seed, len(moves), best, want)
				}
			}
			if w := p.web(); w.ripe == 0 || random.Below(2) == 0 {
				moves = p.candidates(nil)
			}
			p.Apply(moves[random.Below(len(moves))])
		}
	}
}

func TestChainsAndLoopsAreCounted(t *testing.T) {
	const threeRows = "a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 c3d3 a4b4 b4c4 c4d4"
	for name, c := range map[string]struct {
		dots  int
		drawn string
		want  int
	}{
		"a loop of four":          {3, "a1b1 b1c1 a3b3 b3c3 a1a2 a2a3 c1c2 c2c3", -4},
		"two chains of two":       {3, "a1b1 b1c1 a2b2 b2c2 a3b3 b3c3", 0},
		"three chains of three":   {4, threeRows, -1},
		"one of those opened":     {4, threeRows + " a1a2", 1},
		"chains of one and three": {3, "b1b2 a2b2 c1c2 b3c3 c2c3 a3b3", 2},
	} {
		p := drawn(t, c.dots, c.drawn)
		w := p.web()
		got := w.margin(nil)
		exact := exactMargin(p, map[lines]int{})
		if got != c.want*boxWorth || exact != c.want {
			t.Errorf("%s: estimated %d/%d and counted %d, want %d", name, got, boxWorth, exact, c.want)
		}
	}
}

func TestHardDoubleDealsAndEasyDoesNot(t *testing.T) {
	// Four chains of four, with two boxes left of the first.
	state := rules.Start(drawn(t, 5, "a1b1 b1c1 c1d1 d1e1 a2b2 b2c2 c2d2 d2e2 a3b3 b3c3 c3d3 d3e3 "+
		"a4b4 b4c4 c4d4 d4e4 a5b5 b5c5 c5d5 d5e5 a1a2 b1b2 c1c2"))
	for strength, want := range map[game.Strength]game.Move{game.Hard: "e1e2", game.Easy: "d1d2"} {
		if advice, err := advise(t.Context(), state, game.Budget{Strength: strength}); err != nil ||
			advice.Line[0] != want {
			t.Errorf("strength %d: got %v, %v; want %s", strength, advice.Line, err, want)
		}
	}
}

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(5)) }
func BenchmarkSpeed5(b *testing.B) { arena.Speed(b, sized(5)) }
func BenchmarkSpeed9(b *testing.B) { arena.Speed(b, sized(9)) }
