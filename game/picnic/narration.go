package picnic

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/compass"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

const (
	// A look tells of the nearest basketsTold baskets and rangersTold rangers.
	basketsTold = 3
	rangersTold = 4
	// earshot is how many steps away a ranger may be for his step to be told.
	earshot = 6
	// watchedMark shows in a diagram the grass that a ranger sees.
	watchedMark = '!'
)

var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

func (p *position) viewpoint() compass.Viewpoint {
	return compass.Viewpoint{Grid: p.forest.Grid, At: p.bear}
}

func (p *position) watched(square grid.Square) bool { return p.forest.watcher(square, p.ticks) >= 0 }

// squareOf is where a ranger stands now.
func (p *position) squareOf(r ranger) grid.Square {
	at, _ := r.after(p.ticks)
	return at
}

func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	marks := p.marks()
	return p.viewpoint().Diagram(func(square grid.Square) byte {
		if marks[square] == grassMark && p.watched(square) {
			return watchedMark
		}
		return marks[square]
	})
}

func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	view := p.viewpoint()
	sentences := []game.Message{view.Here()}
	for _, basket := range view.NearestSquares(basketsTold, p.basketsLeft()) {
		sentences = append(sentences, game.Say("picnic.look.basket").WithMessage("Where", view.Offset(basket)))
	}
	for _, r := range p.nearestRangers() {
		sentences = append(sentences, p.tellRanger(r))
	}
	return slices.Concat(sentences, p.tellWays(), p.tellThreat())
}

func (p *position) nearestRangers() []ranger {
	return compass.Nearest(p.viewpoint(), rangersTold, p.forest.rangers, p.squareOf)
}

func (p *position) tellRanger(r ranger) game.Message {
	where := p.viewpoint().Offset(p.squareOf(r))
	return game.Say("picnic.look.ranger").WithMessage("Where", where).WithMessage("Doing", p.tellWalk(r))
}

// tellWalk tells which way a ranger steps next, and how far he goes before he turns.
func (p *position) tellWalk(r ranger) game.Message {
	if len(r.beat) == 1 {
		return game.Say("picnic.look.standing")
	}
	_, way := r.after(p.ticks + 1)
	steps := len(p.forest.walk(p.squareOf(r), way)) - 1
	return game.Say("picnic.look.walking").Counting(steps).WithMessage("Way", compass.Way(way))
}

// tellWays tells where the bear can step safely, and where he would be seen.
func (p *position) tellWays() []game.Message {
	if p.Result() != game.Playing {
		return nil
	}
	view := p.viewpoint()
	safe := view.Neighbours(func(square grid.Square) bool { return p.forest.Open(square) && !p.watched(square) })
	seen := view.Neighbours(func(square grid.Square) bool { return p.forest.Open(square) && p.watched(square) })
	var sentences []game.Message
	if !safe.Empty() {
		sentences = append(sentences, game.Say("compass.open").WithMessage("Ways", safe))
	}
	if !seen.Empty() {
		sentences = append(sentences, game.Say("picnic.look.watched").WithMessage("Ways", seen))
	}
	return sentences
}

// tellThreat warns a bear who will be seen if he is still here at the next tick.
func (p *position) tellThreat() []game.Message {
	if p.Result() == game.Playing && p.forest.watcher(p.bear, p.ticks+1) >= 0 {
		return []game.Message{game.Say("picnic.look.threat")}
	}
	return nil
}

func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	return p.viewpoint().LookAt(place, p.tellSquare)
}

// tellSquare lists all that is on a square.
func (p *position) tellSquare(square grid.Square) game.Message {
	if !p.forest.Open(square) {
		return game.Say("picnic.thing.tree")
	}
	var things []game.Message
	if square == p.bear {
		things = append(things, game.Say("compass.you"))
	}
	if p.basketOn(square) {
		things = append(things, game.Say("picnic.thing.basket"))
	}
	number := p.forest.rangerOn(square, p.ticks)
	if number >= 0 {
		doing := p.tellWalk(p.forest.rangers[number])
		return tell.List(append(things, game.Say("picnic.thing.ranger").WithMessage("Doing", doing))...)
	}
	if len(things) == 0 {
		things = append(things, game.Say("picnic.thing.grass"))
	}
	if p.watched(square) {
		return game.Say("picnic.thing.watched").WithMessage("What", tell.List(things...))
	}
	return tell.List(things...)
}

func happened(before, after game.State) []game.Message {
	p := rules.Of[position](after)
	step, isStep := compass.Step(after)
	if !isStep {
		return append(p.tellTick(), p.tellLoss()...)
	}
	sentences := []game.Message{step}
	if p.collected > rules.Of[position](before).collected {
		sentences = append(sentences, game.Say("picnic.told.basket"))
	}
	return slices.Concat(sentences, p.tellWays(), p.tellThreat(), p.tellLoss())
}

// tellLoss tells why the game is lost, if it is.
func (p *position) tellLoss() []game.Message {
	if p.Result() == game.Lost {
		return []game.Message{game.Say("picnic.seen")}
	}
	return nil
}

// tellTick tells where the rangers who are near have stepped to, and what that means for the bear if there are any.
func (p *position) tellTick() []game.Message {
	if len(p.forest.rangers) == 0 {
		return nil
	}
	var near []game.Message
	for _, r := range p.nearestRangers() {
		if p.forest.Manhattan(p.bear, p.squareOf(r)) <= earshot {
			near = append(near, p.tellRanger(r))
		}
	}
	sentences := []game.Message{game.Say("picnic.told.tick")}
	if len(near) == 0 {
		return sentences
	}
	return slices.Concat(sentences, near, p.tellWays(), p.tellThreat())
}
