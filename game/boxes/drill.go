package boxes

import (
	"parlour/game/internal/onlymove"
	"parlour/game/internal/rules"
)

var drill = onlymove.Driller(onlymove.Recipe[position]{
	Knowledge: knowledge,
	Advise:    advise,
	Left:      (*position).linesLeft,
	Reach:     drillReach,
	Choices:   3,
	Tense:     (*position).tense,
	Obvious:   func(p *position, line rules.Move) bool { return p.closes(line) != 0 },
})

func (p *position) linesLeft() int { return p.open.count(p.shape) }

// drillReach grows with the board, as the chains do, but only so far that the proofs stay quick.
func drillReach(p *position, level int) int {
	const (
		fewest    = 4   // lines
		parts     = 8   // of the board, one for each level
		mostLines = 100 // of a board that count
	)
	all := allLines(p.shape)
	return fewest + level*min(mostLines, all.count(p.shape))/parts
}

// tense reports whether few safe lines are left, and the mover does not seem to be losing.
func (p *position) tense() bool {
	const few = 6
	w := p.web()
	safe := w.safe()
	return safe.count(p.shape) <= few && p.evaluate() >= 0
}
