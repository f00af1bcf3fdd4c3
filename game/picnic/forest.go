package picnic

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/game/internal/terrain"
)

// The marks of a level, beside the rangers' arrows.
const (
	grassMark  = '.'
	treeMark   = '#'
	basketMark = 'o'
	bearMark   = 'P'
)

// sightRange is how many squares a ranger sees in each direction.
const sightRange = 1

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
			facing, isRanger := grid.ParseArrow(f.Marks[square])
			if isRanger {
				beat := f.beatOf(square, facing)
				f.rangers = append(f.rangers, ranger{beat: beat, start: slices.Index(beat, square), facing: facing})
			} else if f.Marks[square] == basketMark {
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
	onBoard := true
	for onBoard && f.Open(from) {
		squares = append(squares, from)
		from, onBoard = f.Step(from, d)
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
	return columns <= sightRange && rows <= sightRange
}
