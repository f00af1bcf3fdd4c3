package boxes

import (
	"context"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

const boxWorth = 32

var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Study:    (*position).study,
	Lead:     2 * boxWorth,
	Moves:    (*position).candidates,
	Promise:  (*position).promise,
	Verdict:  (*position).verdict,
	NearEnd:  (*position).nearEnd,
	Levels:   map[game.Strength]search.Level{game.Medium: {Depth: 1, Noise: 50}},
}

var (
	expert = search.Adviser(knowledge)
	// novice counts boxes, and has not heard of the fight over the long chains.
	novice = search.Adviser(search.Knowledge[position]{
		Hash:     (*position).hash,
		Evaluate: func(p *position) int { return boxWorth * p.lead() },
		Lead:     boxWorth,
		Levels:   map[game.Strength]search.Level{game.Easy: {Depth: 2, Noise: 100}},
	})
)

func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	if budget.Strength == game.Beginner || budget.Strength == game.Easy {
		return novice(ctx, state, budget)
	}
	return expert(ctx, state, budget)
}

// lead is how many more boxes the mover has than the opponent.
func (p *position) lead() int {
	first, second := p.points()
	return search.LeadOf(p.turn, first, second)
}

// hash leaves out who drew or owns what, since only the lead bears on the future.
func (p *position) hash() uint64 { return search.Mix(p.open.hash(), uint64(p.lead())) }

func (p *position) evaluate() int {
	w := p.web()
	return boxWorth*p.lead() + w.margin(nil)
}

// study is evaluate with the fight for control worked out.
func (p *position) study(desk search.Desk) int {
	w := p.web()
	return boxWorth*p.lead() + w.margin(&nimstring{shape: p.shape, desk: desk})
}

// verdict knows that half of the boxes cannot be beaten.
func (p *position) verdict() search.Verdict {
	return search.Contested(p.lead(), p.open.touched().Count())
}

// candidates are the ways to deal with a ripe box or, if there is none, the safe lines and one line of each chain.
func (p *position) candidates(moves []rules.Move) []rules.Move {
	w := p.web()
	if w.ripe != 0 {
		take, decline, fee := w.harvest()
		if fee == 0 {
			return append(moves, take)
		}
		return append(moves, take, decline)
	}
	safe := w.safe()
	safe.mergeCorners(p.shape)
	moves = safe.list(p.shape, moves)
	for links := w.links; links != 0; {
		chain := w.chain(bitboard.Only(links.First()))
		moves = append(moves, w.opening(chain))
		links &^= chain
	}
	return moves
}

// promise puts the safe lines that untangle most first, a sacrifice after all safe lines,
// and a long chain after the short ones.
func (p *position) promise(line rules.Move) int {
	ripe, links, _ := p.open.bySideCount()
	given := beside(p.shape, line) & links
	if ripe != 0 {
		return 0
	}
	w := p.web()
	if given == 0 {
		return w.untangling(line)
	}
	length := w.chain(given).Count()
	safe := w.safe()
	if safe.touched() != 0 {
		return -length
	}
	return maxBoxes - length
}

// untangling is higher the simpler a safe line leaves the regions, which makes control quicker to work out.
func (w *web) untangling(line rules.Move) int {
	const (
		few       = 10           // safe lines, with which any order is quick
		untangled = 3 * maxBoxes // more than any tangle
	)
	safe := w.safe()
	if safe.count(w.shape) <= few {
		return 0
	}
	var room [usualRegions]region
	after := w.with(line)
	regions := after.regions(room[:0])
	if len(regions) == 0 {
		return untangled
	}
	return untangled - regions[worstTangle(regions)].tangle()
}

// nearEnd is from about where a second is enough for a proof.
func (p *position) nearEnd() bool {
	const slight = 23
	return p.open.tangle() <= slight
}
