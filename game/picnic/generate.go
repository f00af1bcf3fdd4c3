package picnic

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
)

const (
	// strollPace is the steps to a tick at which a generated level can be won. It leaves a person some slack.
	strollPace = 1

	// These bound the work of generating.
	nodesToATrial   = 15_000  // for the search after each change
	nodesToAForest  = 300_000 // for all the searches together
	trialsToARanger = 12      // tries at finding him a beat
	mostForests     = 20      // tries at a whole level

	// A ranger's beat is from shortestBeat to longestBeat squares long.
	shortestBeat = 4
	longestBeat  = 11
)

// generate plants a forest and then posts rangers one by one, each where he
// spoils the best walk so far, and each only if a win remains. So the level
// can be won whenever the work stops.
func generate(size int, random *game.Random) terrain.Map {
	wanted := size*size/48 + size/4 + 1 // rangers: from 3 in the smallest forest to 46 in the largest
	p := &planter{random: random}
	for range mostForests {
		p.plant(size)
		posted := p.postRangers(wanted)
		outOfTime := p.nodes > nodesToAForest
		mostArePosted := 2*posted > wanted
		if outOfTime || (mostArePosted && catchesTheHeedless(p.Map)) {
			break
		}
	}
	return p.Map
}

// catchesTheHeedless reports whether a bear is seen who always runs to the nearest basket, never minding the rangers.
func catchesTheHeedless(level terrain.Map) bool {
	p := opening(level)
	s := newSearch(withoutRangers(p), game.StepsPerTick, 0, pacing.NewMeter(context.Background(), 0))
	s.runBeam(1)
	return slices.ContainsFunc(s.best, func(move rules.Move) bool {
		p.Apply(move)
		return p.Result() == game.Lost
	})
}

// planter makes a level.
type planter struct {
	terrain.Map
	random *game.Random
	nodes  int // that all its searches have spent
}

func (p *planter) anySquare() grid.Square { return grid.Square(p.random.Below(int(p.Count()))) }

func (p *planter) anyDirection() grid.Direction {
	return grid.Directions[p.random.Below(len(grid.Directions))]
}

// plant starts anew with thickets and baskets, all of which can be reached.
func (p *planter) plant(size int) {
	const squaresToAThicket = 13
	p.Map = terrain.Filled(size, grassMark)
	for range p.Count() / squaresToAThicket {
		p.plantThicket()
	}
	p.placeBaskets(size/2 + 1)
}

// plantThicket plants a few trees along a random walk.
func (p *planter) plantThicket() {
	const mostTrees = 5
	square := p.anySquare()
	for range 1 + p.random.Below(mostTrees) {
		if !p.plantTree(square) {
			return
		}
		next, onBoard := p.Step(square, p.anyDirection())
		if !onBoard {
			return
		}
		square = next
	}
}

// placeBaskets gives each basket the loneliest of a few squares, so that they spread over the forest.
func (p *planter) placeBaskets(count int) {
	const choices = 6
	grass := p.Squares(func(square grid.Square) bool { return p.Open(square) && square != den(p.Grid) })
	game.Shuffle(p.random, grass)
	taken := []grid.Square{den(p.Grid)}
	byLoneliness := func(a, b grid.Square) int { return p.Remoteness(a, taken) - p.Remoteness(b, taken) }
	for few := range slices.Chunk(grass[:choices*count], choices) {
		basket := slices.MaxFunc(few, byLoneliness)
		taken = append(taken, basket)
		p.Marks[basket] = basketMark
	}
}

// plantTree puts a tree on grass unless it might cut a way off, and reports whether one stands there.
func (p *planter) plantTree(square grid.Square) bool {
	if p.Marks[square] == grassMark && square != den(p.Grid) && p.canWalkRound(square) {
		p.Marks[square] = treeMark
	}
	return !p.Open(square)
}

// canWalkRound reports whether the grass round a square is all in one stretch.
func (p *planter) canWalkRound(square grid.Square) bool {
	ring := [...][2]int{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}}
	stretches := 0
	wasOpen := true
	for _, offset := range ring {
		next, onBoard := p.Offset(square, offset[0], offset[1])
		open := onBoard && p.Open(next)
		if open && !wasOpen {
			stretches++
		}
		wasOpen = open
	}
	return stretches <= 1
}
