package hunt

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
)

func TestHintsHaveTrueReasons(t *testing.T) {
	for _, size := range []int{minSize, 5} {
		arena.CheckHints(t, sized(size), 16, claims)
	}
}

// field is the animals on a diagram.
type field struct {
	arena.Diagram
	fox    arena.Place
	hounds []arena.Place
}

func fieldOf(state game.State) field {
	diagram := arena.DiagramOf(state)
	return field{diagram, diagram.Find('F')[0], diagram.Find('H')}
}

// distances lists the steps from a place to each hound.
func (f field) distances(place arena.Place) []int {
	var steps []int
	for _, hound := range f.hounds {
		steps = append(steps, place.Steps(hound))
	}
	return steps
}

// room counts the squares that no hound is nearer to than the fox.
func (f field) room() int {
	squares := append(f.Find('.'), f.Find('F')...)
	return len(slices.DeleteFunc(squares, func(place arena.Place) bool {
		return slices.Min(f.distances(place)) < place.Steps(f.fox)
	}))
}

func (f field) exits() []arena.Place {
	return slices.DeleteFunc(f.Find('.'), func(place arena.Place) bool { return place.Steps(f.fox) > 1 })
}

func (f field) fromPack() (sum int) {
	for _, steps := range f.distances(f.fox) {
		sum += steps
	}
	return sum
}

// run is a hint's move, with the field before and after it.
type run struct {
	from, to      arena.Place
	before, after field
}

// claim makes a check of each square that a hint marks.
func claim(test func(r run, mark arena.Place) bool) func(arena.Hint) bool {
	return func(hint arena.Hint) bool {
		r := run{before: fieldOf(hint.Before), after: fieldOf(hint.After)}
		r.from, r.to = r.before.Hop(hint.After.Last())
		return hint.EveryMark(func(mark arena.Place) bool { return test(r, mark) })
	}
}

// most makes a check that no move leaves more of something.
func most(measure func(field) int) func(arena.Hint) bool {
	return func(hint arena.Hint) bool {
		return !slices.ContainsFunc(hint.Before.Moves(), func(move game.Move) bool {
			other, _ := hint.Before.Play(move)
			return measure(fieldOf(other)) > measure(fieldOf(hint.After))
		})
	}
}

func (r run) nears(place arena.Place) bool { return r.to.Steps(place) < r.from.Steps(place) }

var claims = arena.Claims{
	"hunt.oneExit":    func(hint arena.Hint) bool { return len(hint.Before.Moves()) == 1 },
	"hunt.keepRoom":   most(field.room),
	"hunt.keepExits":  most(func(f field) int { return len(f.exits()) }),
	"hunt.keepAway":   most(field.fromPack),
	"hunt.toMiddle":   claim(run.nears),
	"hunt.fromMiddle": claim(func(r run, m arena.Place) bool { return r.nears(m) && r.nears(r.before.fox) }),
	"hunt.shrinkRoom": claim(func(r run, _ arena.Place) bool { return r.after.room() < r.before.room() }),
	"hunt.holdRoom":   claim(func(r run, _ arena.Place) bool { return r.after.room() <= r.before.room() }),
	"hunt.gaveRoom":   claim(func(r run, _ arena.Place) bool { return r.after.room() > r.before.room() }),
	"hunt.shutExit":   claim(func(r run, _ arena.Place) bool { return slices.Contains(r.before.exits(), r.to) }),
	"hunt.bringUp": claim(func(r run, m arena.Place) bool {
		fox := r.before.fox
		return m == r.from && r.nears(fox) && m.Steps(fox) == slices.Max(r.before.distances(fox))
	}),
	"hunt.fence": claim(func(r run, m arena.Place) bool {
		columns, rows := m.Apart(r.to)
		return r.after.On(m) == 'H' && columns*rows == 1
	}),
	"hunt.headOff": claim(func(r run, m arena.Place) bool {
		return slices.Contains(r.before.exits(), m) && slices.Min(r.before.distances(m)) > 1 && m.Steps(r.to) == 1
	}),
	"hunt.face": claim(func(r run, m arena.Place) bool { return r.to.X == m.X || r.to.Y == m.Y }),
	"hunt.lookAhead": most(func(f field) int {
		room := 0
		for _, exit := range f.exits() {
			stepped := f
			stepped.fox = exit
			room = max(room, stepped.room())
		}
		return -room
	}),
	"hunt.cornered": claim(func(r run, m arena.Place) bool {
		last := r.after.Width - 1
		return m == r.after.fox && m.X%last == 0 && m.Y%last == 0
	}),
}
