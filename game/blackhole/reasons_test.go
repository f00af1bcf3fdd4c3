package blackhole

import (
	"slices"
	"strings"
	"testing"

	"parlour/game/internal/arena"
)

func TestHintsHaveTrueReasons(t *testing.T) {
	for _, size := range []int{minSize, 7} {
		arena.CheckHints(t, sized(size), 12, claims)
	}
}

// space is a diagram, on which flights are walked out square by square.
type space struct{ arena.Diagram }

var ways = []arena.Place{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

// fly returns where a ship stops.
func (s space) fly(ship, way arena.Place) arena.Place {
	for s.On(ship) != 'O' {
		next := ship.Plus(way.X, way.Y)
		if s.On(next) != '.' && s.On(next) != 'O' {
			break
		}
		ship = next
	}
	return ship
}

// offLane is how many squares a place is from the hole's row or column.
func (s space) offLane(place arena.Place) int {
	columns, rows := place.Apart(s.Find('O')[0])
	return min(columns, rows)
}

func (s space) canSink(ship arena.Place) bool {
	return slices.ContainsFunc(ways, func(way arena.Place) bool { return s.On(s.fly(ship, way)) == 'O' })
}

// blockers returns the ships against which one can stop on a lane.
func (s space) blockers(ship arena.Place) []arena.Place {
	var found []arena.Place
	for _, way := range ways {
		stop := s.fly(ship, way)
		if s.offLane(ship) > 0 && s.offLane(stop) == 0 {
			found = append(found, stop.Plus(way.X, way.Y))
		}
	}
	return found
}

func (s space) canLineUp(ship arena.Place) bool { return len(s.blockers(ship)) > 0 }

// trip is a hint's move, with the board before and after it.
type trip struct {
	from, to      arena.Place
	before, after space
}

// claim makes a check of each square that a hint marks.
func claim(test func(t trip, mark arena.Place) bool) func(arena.Hint) bool {
	return func(hint arena.Hint) bool {
		t := trip{before: space{arena.DiagramOf(hint.Before)}, after: space{arena.DiagramOf(hint.After)}}
		move := string(hint.After.Last())
		t.from = t.before.PlaceOf(move)
		t.to = t.before.fly(t.from, ways[strings.IndexByte("ewns", move[len(move)-1])])
		return hint.EveryMark(func(mark arena.Place) bool { return test(t, mark) })
	}
}

func (t trip) isOurs(ship arena.Place) bool { return t.before.On(ship) == t.before.On(t.from) }

var claims = arena.Claims{
	"blackhole.sink": claim(func(t trip, m arena.Place) bool { return m == t.from && t.before.On(t.to) == 'O' }),
	"blackhole.cutIn": claim(func(t trip, m arena.Place) bool {
		return !t.isOurs(m) && t.before.canSink(m) && !t.after.canSink(m)
	}),
	"blackhole.lineUp": claim(func(t trip, m arena.Place) bool {
		return m == t.to && t.before.offLane(t.from) > 0 && t.before.offLane(m) == 0
	}),
	"blackhole.makeWay": claim(func(t trip, m arena.Place) bool {
		return t.isOurs(m) && !t.before.canSink(m) && t.after.canSink(m)
	}),
	"blackhole.spoil": claim(func(t trip, m arena.Place) bool {
		return !t.isOurs(m) && t.before.canLineUp(m) && !t.after.canLineUp(m)
	}),
	"blackhole.blocker": claim(func(t trip, m arena.Place) bool {
		return t.isOurs(m) && slices.Contains(t.after.blockers(m), t.to)
	}),
	"blackhole.aim":  claim(func(t trip, m arena.Place) bool { return m == t.from && t.after.canLineUp(t.to) }),
	"blackhole.park": claim(func(t trip, m arena.Place) bool { return m == t.to && t.after.offLane(m) == 1 }),
	"blackhole.prepare": claim(func(t trip, m arena.Place) bool {
		return m == t.from && slices.ContainsFunc(ways, func(way arena.Place) bool {
			next := t.after.fly(t.to, way)
			return next != t.to && t.after.offLane(next) == 1
		})
	}),
	"blackhole.leftLane": claim(func(t trip, m arena.Place) bool {
		return t.before.canSink(m) && t.after.offLane(t.to) > 0
	}),
	"blackhole.gaveStop": claim(func(t trip, m arena.Place) bool {
		return !t.isOurs(m) && !t.before.canLineUp(m) && t.after.canLineUp(m)
	}),
}
