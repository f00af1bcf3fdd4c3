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
	taken     checklist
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
	return position{forest: f, bear: den(f.Grid), taken: newChecklist(len(f.baskets))}
}

func (p *position) basketOn(square grid.Square) bool {
	if p.forest.Marks[square] != basketMark {
		return false
	}
	return !p.taken.has(p.forest.basketNumber(square))
}

// basketsLeft lists the baskets that are still to be collected.
func (p *position) basketsLeft() []grid.Square {
	left := make([]grid.Square, 0, len(p.forest.baskets)-p.collected)
	for basket, square := range p.forest.baskets {
		if !p.taken.has(basket) {
			left = append(left, square)
		}
	}
	return left
}

func (p *position) Score() []int { return []int{p.collected} }

func (p *position) Result() game.Result {
	if p.forest.watcher(p.bear, p.ticks) >= 0 {
		return game.Lost
	}
	return rules.WonIf(p.collected == len(p.forest.baskets))
}

func (p *position) Board() string {
	marks := p.marks()
	return p.forest.Text(func(square grid.Square) byte { return marks[square] })
}

// marks gives the character of each square. The bear shows over rangers, and rangers over baskets.
func (p *position) marks() []byte {
	marks := slices.Clone(p.forest.Marks)
	for square, mark := range marks {
		if mark != treeMark {
			marks[square] = grassMark
		}
	}
	for _, square := range p.basketsLeft() {
		marks[square] = basketMark
	}
	for _, r := range slices.Backward(p.forest.rangers) {
		at, facing := r.after(p.ticks)
		marks[at] = facing.Arrow()
	}
	marks[p.bear] = bearMark
	return marks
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
		p.taken = p.taken.with(p.forest.basketNumber(p.bear))
		p.collected++
	}
}
