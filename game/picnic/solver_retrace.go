package picnic

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// The beam knows only where the bear can be. This file works back from a win to the moves that lead there.

// retrace returns the moves by which the bear is on a square at a moment, with the baskets of a haul.
// It returns nil if the time runs out.
func (s *search) retrace(h *haul, at grid.Square, now moment) []rules.Move {
	var line []rules.Move // from the end backward
	heading := grid.North
	for h != nil {
		since, reaches := s.replay(h, now)
		if s.meter.OutOfTime() {
			return nil
		}
		for ; now > since; now-- {
			if s.isTick(now) {
				line = append(line, rules.Tick)
				continue
			}
			before := reaches[now-1-since]
			if before.has(at) { // he stood still
				continue
			}
			from, way, stepped := s.stepInto(at, before, heading)
			if !stepped { // he came here from a smaller haul, by this very basket
				break
			}
			line = append(line, rules.Move(way))
			at = from
			heading = way
		}
		h = h.cameFrom(at, now)
	}
	slices.Reverse(line)
	return s.trimmed(line)
}

// replay works out again the squares that a haul could reach, at each moment from its first until a given one.
func (s *search) replay(h *haul, until moment) (since moment, reaches []region) {
	reach := newRegion(s.Grid)
	pickups := h.pickups
	since = pickups[0].when
	for now := since; now < until && !s.meter.OutOfTime(); now++ {
		s.advance(reach, now)
		for ; len(pickups) > 0 && pickups[0].when == now; pickups = pickups[1:] {
			reach.add(pickups[0].where)
		}
		reaches = append(reaches, slices.Clone(reach))
	}
	return since, reaches
}

// stepInto finds a step from a region onto a square. It keeps to a heading if it can, since turns are hard on a person.
func (s *search) stepInto(to grid.Square, from region, heading grid.Direction) (grid.Square, grid.Direction, bool) {
	for _, d := range [...]grid.Direction{heading, heading.Right(), heading.Right().Opposite(), heading.Opposite()} {
		square, ok := s.Step(to, d.Opposite())
		if ok && from.has(square) {
			return square, d, true
		}
	}
	return to, heading, false
}

// trimmed ends a line where it wins. That may be early, since a narrow beam can walk over a basket without counting it.
func (s *search) trimmed(line []rules.Move) []rules.Move {
	p := s.start
	for i, move := range line {
		p.Apply(move)
		if p.collected == len(p.forest.baskets) {
			return line[:i+1]
		}
	}
	return line
}
