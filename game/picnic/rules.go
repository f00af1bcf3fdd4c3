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

// position is the bear in a forest. Where the rangers are follows from the ticks.
type position struct {
	rules.Walking
	forest    *forest
	bear      grid.Square
	calm      bool // matters only to the solver
	ticks     int
	collected int
	taken     string // a byte for each basket, 1 once it is collected; a string, so that copies can share it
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
	watcher := f.watcher(p.bear, 0)
	switch {
	case !f.Open(p.bear):
		return nil, f.Fault(p.bear, "level.startBlocked")
	case len(f.baskets) == 0:
		return nil, f.Fault(p.bear, "picnic.noBasket")
	case p.basketOn(p.bear):
		return nil, f.Fault(p.bear, "picnic.basketOnStart")
	case watcher >= 0:
		seenFrom, _ := f.rangers[watcher].after(0)
		return nil, f.Fault(seenFrom, "picnic.startsInSight")
	case cutOff >= 0:
		return nil, f.Fault(f.baskets[cutOff], "picnic.basketCutOff")
	}
	return rules.Start(p), nil
}

// opening is the first position on a level, sound or not.
func opening(level terrain.Map) position {
	f := survey(level)
	return position{forest: f, bear: den(f.Grid), taken: string(make([]byte, len(f.baskets)))}
}

func (p *position) basketOn(square grid.Square) bool {
	basket, found := slices.BinarySearch(p.forest.baskets, square)
	return found && p.taken[basket] == 0
}

// basketsLeft lists the baskets that are still to be collected.
func (p *position) basketsLeft() []grid.Square {
	collected := func(square grid.Square) bool { return !p.basketOn(square) }
	return slices.DeleteFunc(slices.Clone(p.forest.baskets), collected)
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
	figures[p.bear] = bearMark
	return p.forest.Text(func(square grid.Square) byte {
		figure, there := figures[square]
		switch {
		case there:
			return figure
		case p.basketOn(square):
			return basketMark
		case p.forest.Open(square):
			return grassMark
		}
		return treeMark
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
	p.bear, _ = p.forest.Step(p.bear, grid.Direction(move))
	if p.basketOn(p.bear) {
		basket, _ := slices.BinarySearch(p.forest.baskets, p.bear)
		p.taken = p.taken[:basket] + "\x01" + p.taken[basket+1:]
		p.collected++
	}
}
