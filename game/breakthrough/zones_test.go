package breakthrough

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// sample is a zone, with the position that it was found in.
type sample struct {
	position
	search.Zone
	winner rules.Side
	// from is the zone that it was worked out from, if any: that after the winner's move, or after the loser's pass.
	from *search.Zone
	move rules.Move
}

// watchedZoning keeps all the zones that a search works out, apart from those of finished games.
type watchedZoning struct {
	zoning
	samples *[]sample
}

func (w watchedZoning) keep(s sample) search.Zone {
	*w.samples = append(*w.samples, s)
	return s.Zone
}

func (w watchedZoning) OfWin(p *position, winner game.Player) (search.Zone, bool) {
	zone, known := w.zoning.OfWin(p, winner)
	if known && p.result == game.Playing {
		w.keep(sample{position: *p, Zone: zone, winner: p.mover})
	}
	return zone, known
}

func (w watchedZoning) BeforeMove(p *position, move rules.Move, after search.Zone) search.Zone {
	return w.keep(sample{*p, w.zoning.BeforeMove(p, move, after), p.mover, &after, move})
}

func (w watchedZoning) BeforeReplies(p *position, afterPass, afterAll search.Zone) search.Zone {
	return w.keep(sample{*p, w.zoning.BeforeReplies(p, afterPass, afterAll), p.mover.Other(), &afterPass, rules.Pass})
}

// samplesOn returns the zones from searches of some random positions.
func samplesOn(t *testing.T, size int, random *game.Random) (samples []sample) {
	k := knowledge
	k.Zoning = watchedZoning{samples: &samples}
	k.Difficulty = func(*position, game.Player) int { return 0 } // so that no proof is dropped as too dear
	for len(samples) < 12_000 {
		state := arena.Wander(rules.Start(opening(size)), random, random.Below(size*size))
		if state.Result() != game.Playing {
			continue
		}
		if _, err := search.Adviser(k)(t.Context(), state, game.Budget{Nodes: 40_000}); err != nil {
			t.Fatal(err)
		}
	}
	return samples
}

// hostile returns another position that fits a sample: the winner has few pawns to spare, and the loser many.
func (c sample) hostile(random *game.Random) position {
	scatter := func(oneIn int) bitboard.Wide {
		return bitboard.Where(c.Grid, func(_, _ int) bool { return random.Below(oneIn) == 0 })
	}
	loser := c.winner.Other()
	p := c.position
	p.pawns[c.winner] = scatter(12).Without(c.Entered).Without(c.rows[loser][0]).Or(c.Needed)
	p.pawns[loser] = scatter(1 + random.Below(3)).Without(c.Barred).Without(p.pawns[c.winner])
	return p
}

func TestAZoneWinsWhateverStandsOutsideIt(t *testing.T) {
	random := game.NewRandom(1)
	for _, size := range []int{6, 9} { // the larger needs both words of a set
		samples := samplesOn(t, size, random)
		checkStepByStep(t, samples, random)
		checkBySearch(t, samples, random)
	}
}

// checkBySearch has a search without zones judge positions that fit some of the samples.
func checkBySearch(t *testing.T, samples []sample, random *game.Random) {
	const tries = 1500
	plain := knowledge
	plain.Difficulty = nil
	judge := search.Adviser(plain)
	confirmed := 0
	for range tries {
		c := samples[random.Below(len(samples))]
		loser := c.winner.Other()
		if !c.Fits(c.pawns[c.winner], c.pawns[loser]) || !c.rows[c.winner][0].Without(c.Barred).Empty() {
			t.Fatalf("%s does not fit its own zone, or that leaves the home row open", c.Board())
		}
		p := c.hostile(random)
		if p.pawns[loser].Empty() {
			continue
		}
		advice, _ := judge(t.Context(), rules.Start(p), game.Budget{Nodes: 100_000})
		if !advice.Proven {
			continue
		}
		confirmed++
		if (advice.Value > 0) != (p.mover == c.winner) {
			t.Fatalf("%s fits the zone of %s, but player %d loses it", p.Board(), c.Board(), c.winner.Player())
		}
	}
	if confirmed < tries*9/10 {
		t.Errorf("only %d were confirmed", confirmed)
	}
}

// checkStepByStep checks that each zone follows from the one that it was worked out from.
func checkStepByStep(t *testing.T, samples []sample, random *game.Random) {
	for _, s := range samples {
		p := s.hostile(random)
		leadsOn := func(move rules.Move) bool {
			after := p
			after.Apply(move)
			return s.from.Fits(after.pawns[s.winner], after.pawns[s.winner.Other()])
		}
		switch {
		case s.from == nil:
			if p.verdict().Least != search.Win {
				t.Fatalf("%s fits the race of %s, but is none", p.Board(), s.Board())
			}
		case s.move != rules.Pass:
			if p.Check(s.move) != nil || !leadsOn(s.move) {
				t.Fatalf("%s fits the zone of %s, but %s fails", p.Board(), s.Board(), p.Format(s.move))
			}
		default:
			for _, move := range p.Moves(nil) {
				if s.Check(move) != nil && !leadsOn(move) {
					t.Fatalf("%s fits the zone of %s, but has the new defence %s", p.Board(), s.Board(), p.Format(move))
				}
			}
		}
	}
}
