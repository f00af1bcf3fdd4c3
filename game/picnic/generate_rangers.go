package picnic

import (
	"context"
	"slices"

	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
)

// postRangers adds up to that many rangers, and counts them.
func (p *planter) postRangers(wanted int) (posted int) {
	// A large forest has too many rangers for a search after each, so they are posted in squads.
	const mostSquads = 16
	squad := 1 + wanted/mostSquads
	trials := wanted * trialsToARanger
	line := p.solve()
	for line != nil && posted < wanted && trials > 0 && p.nodes <= nodesToAForest {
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
			posted += added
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
	s.runBeam(1)
	p.nodes += meter.Nodes
	return s.best
}

// ambush tries to post a ranger who is on the bear's square at some point of a line.
func (p *planter) ambush(line []rules.Move) bool {
	before := slices.Clone(p.Marks)
	victim := opening(p.Map)
	movesMade := 1 + p.random.Below(len(line))
	for _, move := range line[:movesMade] {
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
	way := p.anyDirection()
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
		candidate := ranger{beat: beat, start: start, facing: way}
		at, _ := candidate.after(victim.ticks)
		if at == victim.bear && p.Marks[square] == grassMark {
			p.Marks[square] = way.Arrow()
			return true
		}
	}
	return false
}

// vacant reports whether a beat is nobody's yet, and is out of sight of the den, where a player stops to think.
func (f *forest) vacant(beat []grid.Square) bool {
	seesDen := func(square grid.Square) bool { return f.sees(square, den(f.Grid)) }
	walksIt := func(r ranger) bool { return slices.Contains(r.beat, beat[0]) && slices.Contains(r.beat, beat[1]) }
	return !slices.ContainsFunc(beat, seesDen) && !slices.ContainsFunc(f.rangers, walksIt)
}
