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
	// These bound the work of generating: the search after each change, all of them together, and the tries.
	nodesToATrial   = 15_000
	nodesToAForest  = 300_000
	trialsToARanger = 12
	mostForests     = 20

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
		if p.nodes > nodesToAForest || 2*posted > wanted && catchesTheHeedless(p.Map) {
			break
		}
	}
	return p.Map
}

// catchesTheHeedless reports whether a bear is seen who runs to the nearest basket each time, as if there were no rangers.
func catchesTheHeedless(level terrain.Map) bool {
	p := opening(level)
	s := newSearch(unwatched(p), game.StepsPerTick, 0, pacing.NewMeter(context.Background(), 0))
	s.run(1)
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

// plant starts anew with thickets and baskets, all of which can be reached.
func (p *planter) plant(size int) {
	const squaresToAThicket, mostInAThicket = 13, 5
	p.Map = terrain.Filled(size, '.')
	for range p.Count() / squaresToAThicket {
		square := p.anySquare()
		ok := true
		for trees := 1 + p.random.Below(mostInAThicket); ok && trees > 0 && p.plantTree(square); trees-- {
			square, ok = p.Step(square, grid.Directions[p.random.Below(len(grid.Directions))])
		}
	}
	// Each basket takes the loneliest of a few squares, so that they spread over the forest.
	const choices = 6
	taken := []grid.Square{den(p.Grid)}
	grass := p.Squares(func(square grid.Square) bool { return p.Open(square) && square != den(p.Grid) })
	game.Shuffle(p.random, grass)
	for few := range slices.Chunk(grass[:choices*(size/2+1)], choices) {
		basket := slices.MaxFunc(few, func(a, b grid.Square) int { return p.Remoteness(a, taken) - p.Remoteness(b, taken) })
		taken = append(taken, basket)
		p.Marks[basket] = 'o'
	}
}

// plantTree puts a tree on grass unless it might cut a way off, and reports whether one stands there.
func (p *planter) plantTree(square grid.Square) bool {
	ring := [...][2]int{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}}
	stretches := 0
	wasOpen := true // of grass round the square; if there is only one, a walk can go round the tree
	for _, offset := range ring {
		next, onBoard := p.Offset(square, offset[0], offset[1])
		open := onBoard && p.Open(next)
		if open && !wasOpen {
			stretches++
		}
		wasOpen = open
	}
	if stretches <= 1 && p.Marks[square] == '.' && square != den(p.Grid) {
		p.Marks[square] = '#'
	}
	return !p.Open(square)
}

// postRangers adds up to that many rangers, and counts them.
func (p *planter) postRangers(wanted int) (posted int) {
	squad := 1 + wanted/16 // a large forest has too many rangers for a search after each
	line := p.solve()
	for trials := wanted * trialsToARanger; line != nil && posted < wanted && trials > 0 && p.nodes <= nodesToAForest; {
		before := slices.Clone(p.Marks)
		added := 0
		for ; added < min(squad, wanted-posted) && trials > 0; trials-- {
			if p.ambush(line) {
				added++
			}
		}
		detour := p.solve()
		if added > 0 && detour != nil {
			line = detour
			posted = posted + added
		} else {
			p.Marks = before
		}
	}
	return posted
}

// solve returns a win at a stroll, if one is quickly found.
func (p *planter) solve() []rules.Move {
	meter := pacing.NewMeter(context.Background(), nodesToATrial)
	s := newSearch(opening(p.Map), strollPace, 0, meter)
	s.run(1)
	p.nodes += meter.Nodes
	return s.best
}

// ambush tries to post a ranger who is on the bear's square at some point of a line.
func (p *planter) ambush(line []rules.Move) bool {
	before := slices.Clone(p.Marks)
	victim := opening(p.Map)
	for _, move := range line[:1+p.random.Below(len(line))] {
		victim.Apply(move)
	}
	posted := p.Open(victim.bear) && p.post(victim) // an earlier ambush may have planted a tree on the line
	if !posted {
		p.Marks = before
	}
	return posted
}

// post marks out a beat through the bear's square, with trees if it is too long, and puts a ranger on it.
func (p *planter) post(victim position) bool {
	f := victim.forest
	way := grid.Directions[p.random.Below(len(grid.Directions))]
	for _, d := range [...]grid.Direction{way, way.Opposite()} {
		ahead := f.walk(victim.bear, d)
		reach := 2 + p.random.Below(longestBeat/2)
		if len(f.beatOf(victim.bear, d)) > longestBeat && reach < len(ahead) {
			p.plantTree(ahead[reach])
		}
	}
	beat := f.beatOf(victim.bear, way)
	if len(beat) < shortestBeat || len(beat) > longestBeat || !f.vacant(beat) {
		return false
	}
	for start, square := range beat {
		if at, _ := (ranger{beat, start, way}).after(victim.ticks); at == victim.bear && p.Marks[square] == '.' {
			p.Marks[square] = way.Arrow()
			return true
		}
	}
	return false
}

// vacant reports whether a beat is nobody's yet, and leaves the bear in peace at the start, where a player stops to think.
func (f *forest) vacant(beat []grid.Square) bool {
	return !slices.ContainsFunc(beat, func(square grid.Square) bool { return f.sees(square, den(f.Grid)) }) &&
		!slices.ContainsFunc(f.rangers, func(r ranger) bool { return slices.Contains(r.beat, beat[0]) && slices.Contains(r.beat, beat[1]) })
}
