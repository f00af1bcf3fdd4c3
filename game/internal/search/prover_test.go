package search

import (
	"context"
	"testing"
	"time"

	"parlour/game"
	"parlour/game/internal/rules"
)

// proving has a prover, and difficulties that mean nothing.
func proving(k Knowledge[toy]) Knowledge[toy] {
	if k.Verdict == nil {
		k.Verdict = func(*toy) Verdict { return Unknown() }
	}
	k.Difficulty = func(p *toy, _ game.Player) int { return p.roll(difficulty, 21) }
	return k
}

func TestTheProverProvesAllWinsAndNothingElse(t *testing.T) {
	wins := 0
	eachToy(t, 200, func(t *testing.T, k Knowledge[toy], p toy, m minimax) {
		memory := newTable()
		defer memory.release()
		s := newSearcher[toy, *toy](t.Context(), proving(k), p, game.Budget{}, memory)
		for favourite, needed := range map[game.Player]Outcome{p.turn: Win, p.turn.Other(): Loss} {
			attempt := &prover[toy, *toy]{searcher: s, favourite: favourite}
			// The first try is cut short, and must leave nothing false behind.
			var found *longProof
			s.ration(20, func() { found = attempt.proveRoot(impossible) })
			if found == nil {
				found = attempt.proveRoot(impossible)
			}
			if (found != nil) != (m.of(p).outcome == needed) {
				t.Fatalf("%v, for player %d: got %+v, and the truth is %v", p, favourite, found, m.of(p))
			}
			if found == nil {
				continue
			}
			wins++
			if found.outcome != needed || (needed == Win && m.after(p, found.move).outcome != Win) {
				t.Fatalf("%v: got %+v, and the truth is %v", p, found, m.of(p))
			}
		}
	})
	if wins == 0 {
		t.Error("nothing was proved")
	}
}

// chase is a toy in which the first player wins by keeping to move 1 for 120 plies. The second must do the same,
// or lose at once. The first's other move leads astray, to an endless game that looks a little better.
type chase struct {
	toy
	astray bool
}

func (p *chase) Moves(moves []rules.Move) []rules.Move { return append(moves, 0, 1) }

func (p *chase) Apply(move rules.Move) {
	p.astray = p.astray || (p.turn == game.First && move != 1)
	switch {
	case p.astray:
		p.place = p.roll(int(move), p.width)
	case move == 1:
		p.left--
	default:
		p.left = 0
	}
	p.turn = p.turn.Other()
}

func (p *chase) Result() game.Result {
	if p.left == 0 {
		return game.FirstWins
	}
	return game.Playing
}

func chasing() Knowledge[chase] {
	return Knowledge[chase]{
		Hash: func(p *chase) uint64 { return p.hash() }, Lead: 100,
		Verdict: func(*chase) Verdict { return Unknown() },
		Evaluate: func(p *chase) int {
			score := 150
			if p.astray {
				score += 50 + p.roll(worth, 100)
			}
			return score * int(OutcomeFor(p.turn, game.FirstWins))
		},
		Difficulty: func(p *chase, _ game.Player) int {
			if p.astray {
				return 20
			}
			return 0
		},
	}
}

func TestAProofBeyondTheHorizonReachesTheAdvice(t *testing.T) {
	useCores(t, 3)
	for turn, value := range map[game.Player]int{game.First: game.Certain, game.Second: -game.Certain} {
		start := rules.Start(chase{toy: toy{left: 120, width: 1 << 40, turn: turn}})
		isProved := func(advice game.Advice) bool {
			return advice.Proven && advice.Value == value && (turn == game.Second || advice.Line[0] == "b")
		}
		k := chasing()
		if alone, _ := Adviser(k)(t.Context(), start, game.Budget{Nodes: 20_000}); !isProved(alone) {
			t.Errorf("player %d, alone: got %+v", turn, alone)
		}

		// Only a search on the clock has a team. A slow machine gets more time.
		var team game.Advice
		for limit := 20 * time.Millisecond; !team.Proven && limit < 10*time.Second; limit *= 2 {
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			team, _ = Adviser(k)(ctx, start, game.Budget{})
			cancel()
		}
		if !isProved(team) {
			t.Errorf("player %d, in a team: got %+v", turn, team)
		}

		k.Difficulty = nil
		if plain, _ := Adviser(k)(t.Context(), start, game.Budget{Nodes: 20_000}); plain.Proven {
			t.Errorf("player %d: deepening alone proves it, so the test shows nothing", turn)
		}
	}
}

func TestANoteKeepsWhatIsSettledAndTwoDigitsOfTheRest(t *testing.T) {
	for _, c := range []costs{provedCosts, refutedCosts, {16, 17}} {
		if got := costsOf(c.note()); got != c {
			t.Errorf("%v became %v", c, got)
		}
	}
	if got := costsOf(costs{1001, 123_456}.note()); got != (costs{1000, 123_392}) {
		t.Errorf("got %v", got)
	}
}
