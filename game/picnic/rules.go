package picnic

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
	"parlour/levels"
)

// forest is what never changes in a game.
type forest struct {
	terrain.Map
	baskets []grid.Square // in order of their numbers, so that they can be searched
	rangers []ranger      // in the order of the file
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
		return r.beat[0], (r.facing + grid.Direction(ticks%2*2)) % 4
	}
	walked := (r.start + ticks) % (2 * length)
	if walked > length || walked == 0 && ticks > 0 {
		return r.beat[(2*length-walked)%(2*length)], r.facing.Opposite()
	}
	return r.beat[walked], r.facing
}

type position struct {
	rules.Walking
	forest    *forest
	bear      grid.Square
	calm      bool // matters only to the solver
	ticks     int
	collected int
	taken     string // a byte for each basket; a string, so that copies can share it
}

func start(setup *game.Setup) (game.State, error) {
	return terrain.Start(setup, levels.Picnic, generate, func(level terrain.Map) (game.State, error) {
		p := opening(level)
		p.calm = pacing.Calm(setup)
		return begin(p)
	})
}

// begin judges a level by its first position.
func begin(p position) (game.State, error) {
	f := p.forest
	distances := f.Distances(p.bear, f.Open)
	cutOff := slices.IndexFunc(f.baskets, func(s grid.Square) bool { return distances[s] == grid.Unreachable })
	switch {
	case !f.Open(p.bear):
		return nil, f.Fault(p.bear, "level.startBlocked")
	case len(f.baskets) == 0:
		return nil, f.Fault(p.bear, "picnic.noBasket")
	case p.basketOn(p.bear):
		return nil, f.Fault(p.bear, "picnic.basketOnStart")
	case f.watcher(p.bear, 0) >= 0:
		seenFrom, _ := f.rangers[f.watcher(p.bear, 0)].after(0)
		return nil, f.Fault(seenFrom, "picnic.startsInSight")
	case cutOff >= 0:
		return nil, f.Fault(f.baskets[cutOff], "picnic.basketCutOff")
	}
	return rules.Start(p), nil
}

// den is the top left square, where the bear starts.
func den(g grid.Grid) grid.Square { return g.At(0, g.Height-1) }

// opening is the first position on a level, sound or not.
func opening(level terrain.Map) position {
	f := survey(level)
	return position{forest: f, bear: den(f.Grid), taken: string(make([]byte, len(f.baskets)))}
}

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

// blocks is the fewest steps between two squares, were there no trees.
func (f *forest) blocks(a, b grid.Square) int {
	columns, rows := f.Apart(a, b)
	return columns + rows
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

func (p *position) basketOn(square grid.Square) bool {
	basket, found := slices.BinarySearch(p.forest.baskets, square)
	return found && p.taken[basket] == 0
}

// basketsLeft lists the baskets that are still to be collected.
func (p *position) basketsLeft() []grid.Square {
	return slices.DeleteFunc(slices.Clone(p.forest.baskets), func(square grid.Square) bool { return !p.basketOn(square) })
}

func (p *position) Score() []int { return []int{p.collected} }

func (p *position) Result() game.Result {
	if p.forest.watcher(p.bear, p.ticks) >= 0 {
		return game.Lost
	}
	return rules.WonIf(p.collected == len(p.forest.baskets))
}

func (p *position) Board() string {
	figures := map[grid.Square]byte{}
	for _, r := range slices.Backward(p.forest.rangers) {
		at, facing := r.after(p.ticks)
		figures[at] = facing.Arrow()
	}
	figures[p.bear] = 'P'
	return p.forest.Text(func(square grid.Square) byte {
		switch figure, there := figures[square]; {
		case there:
			return figure
		case p.basketOn(square):
			return 'o'
		case p.forest.Open(square):
			return '.'
		}
		return '#'
	})
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	return append(rules.Steps(moves, p.forest.Grid, p.bear, p.forest.Open), rules.Tick)
}

func (p *position) Check(move rules.Move) error {
	return rules.CheckStep(move, p.forest.Grid, p.bear, p.forest.Open, "picnic.tree")
}

func (p *position) Apply(move rules.Move) {
	if move == rules.Tick {
		p.ticks++
		return
	}
	if p.bear, _ = p.forest.Step(p.bear, grid.Direction(move)); p.basketOn(p.bear) {
		basket, _ := slices.BinarySearch(p.forest.baskets, p.bear)
		p.taken = p.taken[:basket] + "\x01" + p.taken[basket+1:]
		p.collected++
	}
}
