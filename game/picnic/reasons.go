package picnic

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// foresight is how many steps ahead a reason may look for danger, so that what it marks is near the bear.
const foresight = 6

// leg is the part of a win that fetches the next basket.
type leg struct {
	moves []game.Move
	// squares are those that the bear steps on. The last has the basket.
	squares []grid.Square
}

// sighting is a ranger who would see the bear: where he stands now, and where the bear would be.
type sighting struct{ ranger, square grid.Square }

// explain says what the advice begins with: keeping out of a ranger's sight, or making for a basket.
func explain(_ context.Context, state game.State, advice game.Advice) game.Reason {
	p := rules.Of[position](state)
	view := p.viewpoint()
	next := p.firstLeg(advice.Line)
	basket := next.squares[len(next.squares)-1]
	move := advice.Line[:1]

	if move[0] == game.Tick {
		danger, seen := p.hurry(next.squares)
		if seen {
			return view.Reason("picnic.letPass", move, danger.ranger, danger.square)
		}
	} else {
		watcher := p.forest.watcher(p.bear, p.ticks+1)
		if watcher >= 0 {
			return view.Reason("picnic.dodge", move, p.squareOf(p.forest.rangers[watcher]))
		}
	}

	toBasket := p.forest.Distances(basket, p.forest.Open)
	if toBasket[next.squares[0]] < toBasket[p.bear] {
		return view.Reason(p.whyThisBasket(basket), next.moves, basket)
	}
	danger, seen := p.hurry(p.shortestWalk(toBasket))
	if seen {
		return view.Reason("picnic.goRound", move, basket, danger.ranger)
	}
	reason := view.Reason("picnic.nextBasket", move, basket)
	reason.Kind = game.Best
	return reason
}

// firstLeg cuts a winning line at its first basket.
func (p position) firstLeg(line []game.Move) leg {
	var first leg
	before := p.collected
	for _, text := range line {
		move, _ := p.Parse(string(text))
		p.Apply(move)
		first.moves = append(first.moves, text)
		if move != rules.Tick {
			first.squares = append(first.squares, p.bear)
		}
		if p.collected > before {
			break
		}
	}
	return first
}

// hurry takes the first steps of a walk with no waiting, and reports whether a ranger would see the bear.
func (p *position) hurry(walk []grid.Square) (sighting, bool) {
	ticks := p.ticks
	for i, square := range walk[:min(foresight, len(walk))] {
		watcher := p.forest.watcher(square, ticks)
		steps := i + 1
		if watcher < 0 && steps%game.StepsPerTick == 0 && steps < len(walk) {
			ticks++
			watcher = p.forest.watcher(square, ticks)
		}
		if watcher >= 0 {
			return sighting{ranger: p.squareOf(p.forest.rangers[watcher]), square: square}, true
		}
	}
	return sighting{}, false
}

// shortestWalk lists the squares from the bear to where some distances are measured from.
func (p *position) shortestWalk(distances []int) []grid.Square {
	var walk []grid.Square
	for at := p.bear; distances[at] > 0; {
		for _, d := range grid.Directions {
			next, onBoard := p.forest.Step(at, d)
			if onBoard && distances[next] == distances[at]-1 {
				at = next
				break
			}
		}
		walk = append(walk, at)
	}
	return walk
}

// whyThisBasket says how the basket that is next stands among those that are left.
func (p *position) whyThisBasket(basket grid.Square) game.MessageID {
	left := p.basketsLeft()
	distances := p.forest.Distances(p.bear, p.forest.Open)
	nearer := func(other grid.Square) bool { return distances[other] < distances[basket] }
	switch {
	case len(left) == 1:
		return "picnic.lastBasket"
	case slices.ContainsFunc(left, nearer):
		return "picnic.fartherBasket"
	}
	return "picnic.nearestBasket"
}
