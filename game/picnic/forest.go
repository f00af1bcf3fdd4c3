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
	paths   []crossing    // for each square
}

// path is a beat, with the numbers of the rangers who set out along it in one direction.
type path struct {
	beat    []grid.Square
	rangers []int
}

// crossing holds the paths through one square, by direction. Where no ranger sets out that way it is nil.
type crossing [len(grid.Directions)]*path

// den is the top left square, where the bear starts.
func den(g grid.Grid) grid.Square { return g.At(0, g.Height-1) }

// survey finds a level's baskets and rangers.
func survey(level terrain.Map) *forest {
	f := &forest{Map: level, paths: make([]crossing, level.Count())}
	for y := f.Height - 1; y >= 0; y-- {
		for x := range f.Width {
			square := f.At(x, y)
			facing, isRanger := grid.ParseArrow(f.Marks[square])
			if isRanger {
				f.addRanger(square, facing)
			} else if f.Marks[square] == basketMark {
				f.baskets = append(f.baskets, square)
			}
		}
	}
	slices.Sort(f.baskets)
	return f
}

// addRanger puts a ranger on a square. He shares a path with all who walk the same beat in the same sense.
func (f *forest) addRanger(square grid.Square, facing grid.Direction) {
	if f.paths[square][facing] == nil {
		trodden := &path{beat: f.beatOf(square, facing)}
		for _, passed := range trodden.beat {
			f.paths[passed][facing] = trodden
		}
	}
	own := f.paths[square][facing]
	own.rangers = append(own.rangers, len(f.rangers))
	f.rangers = append(f.rangers, ranger{beat: own.beat, start: slices.Index(own.beat, square), facing: facing})
}

// basketNumber is the place in baskets of the one that lies, or lay, on a square.
func (f *forest) basketNumber(square grid.Square) int {
	number, _ := slices.BinarySearch(f.baskets, square)
	return number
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
// It asks only those whose paths come near, since a level may have thousands.
func (f *forest) watcher(square grid.Square, ticks int) int {
	first := -1
	if len(f.rangers) == 0 {
		return first
	}
	column, row := f.XY(square)
	for y := max(0, row-sightRange); y <= min(f.Height-1, row+sightRange); y++ {
		for x := max(0, column-sightRange); x <= min(f.Width-1, column+sightRange); x++ {
			number := f.rangerOn(f.At(x, y), ticks)
			if number >= 0 && (first < 0 || number < first) {
				first = number
			}
		}
	}
	return first
}

// rangerOn returns the first ranger who stands on a square after some ticks, or -1.
func (f *forest) rangerOn(square grid.Square, ticks int) int {
	first := -1
	for _, trodden := range &f.paths[square] {
		if trodden == nil {
			continue
		}
		for _, number := range trodden.rangers {
			at, _ := f.rangers[number].after(ticks)
			if at == square && (first < 0 || number < first) {
				first = number
			}
		}
	}
	return first
}

// sees reports whether a ranger on one square would see another.
func (f *forest) sees(from, square grid.Square) bool {
	columns, rows := f.Apart(from, square)
	return columns <= sightRange && rows <= sightRange
}
