package push

import (
	"parlour/game/internal/onlymove"
	"parlour/game/internal/search"
)

// drill proves its answers without the tables, which may not be built yet.
var drill = onlymove.Driller(onlymove.Recipe[position]{
	Knowledge: search.Knowledge[position]{
		Hash:     (*position).hash,
		Evaluate: (*position).evaluate,
		Verdict:  (*position).verdictByCount,
	},
	Advise:  advise,
	Left:    func(p *position) int { return p.movesLeft },
	Reach:   func(_ *position, level int) int { return movesPerRound * level },
	Choices: 3,
	Tense:   (*position).tense,
})

// Each level of drill lies one round further from the end.
const movesPerRound = 2

// tense reports whether the sides are level or one pebble apart, and a pebble could be pushed off.
func (p *position) tense() bool {
	if p.lead() < -1 || p.lead() > 1 {
		return false
	}
	return p.targets()|p.passed().targets() != 0
}

// verdictByCount knows that each move takes one pebble at most, and that nobody has to push off their own.
// That would take a full rim, for which there are too few pebbles.
func (p *position) verdictByCount() search.Verdict {
	theirMoves := p.movesLeft / 2
	myMoves := p.movesLeft - theirMoves
	return search.Verdict{
		Least: search.Contested(p.lead(), theirMoves).Least,
		Most:  search.Contested(p.lead(), myMoves).Most,
	}
}

// lead is how many more pebbles the mover has than the opponent.
func (p *position) lead() int {
	mine, theirs := p.sides()
	return mine.Count() - theirs.Count()
}
