package picnic

import "parlour/game/internal/grid"

// ranger walks to and fro, so where he is follows from the number of ticks.
type ranger struct {
	beat   []grid.Square // from the end behind him to the end ahead of him
	start  int           // his first place on the beat
	facing grid.Direction
}

// period is the number of ticks after which a ranger is back where he was.
func (r ranger) period() int { return max(1, 2*(len(r.beat)-1)) }

// after returns where a ranger stands after some ticks, and which way he faces.
func (r ranger) after(ticks int) (grid.Square, grid.Direction) {
	length := len(r.beat) - 1
	if length == 0 { // boxed in, he only turns
		if ticks%2 == 1 {
			return r.beat[0], r.facing.Opposite()
		}
		return r.beat[0], r.facing
	}
	walked := (r.start + ticks) % r.period()
	switch {
	case walked > length: // on his way back
		return r.beat[r.period()-walked], r.facing.Opposite()
	case walked == 0 && ticks > 0: // just back, and not yet turned
		return r.beat[0], r.facing.Opposite()
	}
	return r.beat[walked], r.facing
}
