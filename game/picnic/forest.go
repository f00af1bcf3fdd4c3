package picnic

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/game/internal/terrain"
)

// forest is what never changes in a game.
type forest struct {
	terrain.Map
	baskets []grid.Square // in order of their numbers, so that they can be searched
	rangers []ranger      // in the order of the file
}

// den is the top left square, where the bear starts.
func den(g grid.Grid) grid.Square { return g.At(0, g.Height-1) }

// survey finds a level's baskets and rangers.
func survey(level terrain.Map) *forest {
	f := &forest{Map: level}
	for y := f.Height - 1; y >= 0; y-- {
		for x := range f.Width {
			square := f.At(x, y)
			if facing, isRanger := grid.ParseArrow(f.Marks[square]); isRanger {
				beat := f.beatOf(square, facing)
				f.rangers = append(f.rangers, ranger{beat, slices.Index(beat, square), facing})
			} else if f.Marks[square] == 'o' {
				f.baskets = append(f.baskets, square)
			}
		}
	}
	slices.Sort(f.baskets)
	return f
}

// beatOf lists the squares that a ranger would walk, from the end behind him to the end ahead of him.
func (f *forest) beatOf(square grid.Square, facing grid.Direction) []grid.Square {
	behind := f.walk(square, facing.Opposite())
	return f.walk(behind[len(behind)-1], facing)
}

// walk lists the squares from one up to the next tree or the edge.
func (f *forest) walk(from grid.Square, d grid.Direction) []grid.Square {
	var squares []grid.Square
	for ok := true; ok && f.Open(from); from, ok = f.Step(from, d) {
		squares = append(squares, from)
	}
	return squares
}

// watcher returns the first ranger who sees a square after some ticks, or -1.
func (f *forest) watcher(square grid.Square, ticks int) int {
	return slices.IndexFunc(f.rangers, func(r ranger) bool {
		at, _ := r.after(ticks)
		return f.sees(at, square)
	})
}

// sees reports whether a ranger on one square would see another.
func (f *forest) sees(from, square grid.Square) bool {
	columns, rows := f.Apart(from, square)
	return columns <= 1 && rows <= 1
}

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
	walked := (r.start + ticks) % (2 * length)
	if walked > length || walked == 0 && ticks > 0 { // on his way back, or just come to its end
		return r.beat[(2*length-walked)%(2*length)], r.facing.Opposite()
	}
	return r.beat[walked], r.facing
}
