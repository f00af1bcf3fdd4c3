package awari

import (
	"parlour/game/internal/onlymove"
)

var drill = onlymove.Driller(onlymove.Recipe[position]{
	Knowledge: knowledge,
	Advise:    advise,
	Left:      (*position).inBowls,
	Reach:     func(_ *position, level int) int { return pebblesPerLevel * level },
	Choices:   2,
})

// pebblesPerLevel is how many more pebbles each level of drill may have in the bowls.
const pebblesPerLevel = 7
