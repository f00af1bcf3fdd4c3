package escape

import (
	"context"
	"math"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
)

const (
	// dear is the cost of a tick or, in a calm game, of a step. The other of the two costs 1, and only breaks ties.
	dear = 256
	// graceNodes may be spent on a first win whatever the budget.
	// Mines that a player has laid can need more than a deal.
	graceNodes = 4 * dealNodes
	// mostNodes keeps the search's memory under 100 MiB.
	mostNodes = 900_000
)

// advise finds some win at once, and then the quickest or, in a calm game, the one with the fewest steps.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	meter := pacing.NewMeter(ctx, budget.Nodes)
	meter.Grace = graceNodes
	s := newSearch(rules.Of[position](state), budget.Steps, meter)
	complete := s.run(hasty)
	if s.best != nil {
		meter.Grace = 0
		if s.start.field.calm {
			s.makeStepsDear()
		}
		complete = s.run(thorough)
	}
	return pacing.Advice(state, s.best, complete, meter)
}

// style is the order in which a search tries positions.
type style uint8

const (
	// hasty goes wherever the chasers are nearest to mines, and soon finds a win.
	hasty style = iota
	// thorough is A*: the first win that it finds costs the least.
	thorough
)

// search is a best-first search whose every move is a stride and a tick.
type search struct {
	start     position
	stepsMade int   // since the last tick
	toMine    []int // the distance from each square to the nearest mine
	meter     *pacing.Meter

	stepCost, tickCost int32

	style    style
	nodes    []node
	cheapest map[uint32]int32 // the least cost at which each position was reached
	queue    pacing.Queue

	best     []rules.Move
	bestCost int
}

func newSearch(start position, stepsMade int, meter *pacing.Meter) *search {
	s := &search{
		start:     start,
		stepsMade: stepsMade,
		meter:     meter,
		stepCost:  1,
		tickCost:  dear,
		bestCost:  math.MaxInt32,
	}
	mines := start.field.mines()
	for square := range start.field.Count() {
		s.toMine = append(s.toMine, start.field.Remoteness(square, mines))
	}
	return s
}

// makeStepsDear turns the search from the quickest win to the one with the fewest steps.
func (s *search) makeStepsDear() {
	s.stepCost = dear
	s.tickCost = 1
	steps := pacing.CountSteps(s.best)
	ticks := len(s.best) - steps
	s.bestCost = dear*steps + ticks
}

// run looks for a win that costs less than the best so far.
// It reports whether it found one or proved that there is none.
func (s *search) run(order style) bool {
	if !slices.Contains(s.start.field.mined, true) { // there is no win, and no need to try every chase
		return true
	}
	s.style = order
	s.nodes = nil
	s.queue = nil
	s.cheapest = map[uint32]int32{}
	s.branch(s.start, node{parent: -1}, game.StepsPerTick-s.stepsMade)
	for len(s.queue) > 0 {
		if len(s.nodes) > mostNodes || !s.meter.Spend(1) {
			return false
		}
		_, number := s.queue.Pop()
		n := s.nodes[number]
		p := n.position(s.start.field)
		if p.chasersLeft() == 0 {
			s.best = s.line(number)
			s.bestCost = int(n.cost)
			break
		}
		if n.cost == s.cheapest[p.key()] { // or else a cheaper way here was queued since
			s.branch(p, node{parent: int32(number), cost: n.cost}, game.StepsPerTick)
		}
	}
	return true
}

// branch tries a tick now, and after each way of making up to that many more steps.
func (s *search) branch(p position, way node, steps int) {
	s.tick(p, way)
	if steps <= 0 {
		return
	}
	for _, d := range grid.Directions {
		to, ok := p.field.Step(p.runner, d)
		if ok && !p.deadly(to) {
			next := p
			longer := way
			next.runner = to
			longer.stride.steps[way.stride.count] = uint8(d)
			longer.stride.count++
			longer.cost += s.stepCost
			s.branch(next, longer, steps-1)
		}
	}
}

// tick lets the chasers step, and queues the position if it is new or was reached more cheaply.
func (s *search) tick(p position, way node) {
	p.Apply(rules.Tick)
	way.cost += s.tickCost
	// A chaser needs at least a tick for each square between it and a mine.
	first := s.toMine[p.chasers[0]]
	second := s.toMine[p.chasers[1]]
	rank := int(way.cost) + int(s.tickCost)*max(first, second)
	if p.deadly(p.runner) || rank >= s.bestCost {
		return
	}
	cost, seen := s.cheapest[p.key()]
	if seen && (cost <= way.cost || s.style == hasty) {
		return
	}
	if s.style == hasty { // a chaser gone counts for most, then a square nearer to a mine, and least the time taken
		rank = int(way.cost)/4 + dear*(first+second+maxSize*p.chasersLeft())
	}
	s.cheapest[p.key()] = way.cost
	way.pack(p)
	s.queue.Push(rank, len(s.nodes))
	s.nodes = append(s.nodes, way)
}

// line returns the moves that lead to a node.
func (s *search) line(number int) []rules.Move {
	if number < 0 {
		return nil
	}
	n := s.nodes[number]
	line := s.line(int(n.parent))
	for _, d := range n.stride.steps[:n.stride.count] {
		line = append(line, rules.Move(d))
	}
	return append(line, rules.Tick)
}
