package fours

import (
	"parlour/game/internal/onlymove"
)

var drill = onlymove.Driller(onlymove.Recipe[position]{
	Knowledge: knowledge,
	Advise:    advise,
	Left:      (*position).pipsLeft,
	Reach:     func(_ *position, level int) int { return pipsPerLevel * level },
	Choices:   3,
})

// pipsPerLevel is how much further from the end each level of drill may lie.
const pipsPerLevel = 6

// pipsLeft is how many pips the board still lacks.
func (p *position) pipsLeft() int {
	left := 0
	for _, squares := range p.above {
		left += (p.shape.All &^ squares).Count()
	}
	return left
}
