package escape

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// trap is a chaser's end on a mine.
type trap struct {
	chaser int
	mine   grid.Square
	// ticks is how long it takes.
	ticks int
}

// explain says which chaser the advice leads onto which mine, unless the runner must first save himself.
func explain(_ context.Context, state game.State, advice game.Advice) game.Reason {
	p := rules.Of[position](state)
	view := p.viewpoint()
	move := advice.Line[:1]
	waits := move[0] == game.Tick

	catcher, threatened := p.catcher()
	if threatened {
		return view.Reason("escape.dodge", move, catcher)
	}

	planned := p.traps(advice.Line)
	idle := p.traps(p.standingStill())
	first := planned[0]
	if waits && slices.Contains(idle, first) {
		return view.Reason("escape.linedUp", move, p.chasers[first.chaser], first.mine)
	}

	// The steps are for the first trap that standing still would not spring, or not as soon.
	aim := first
	if slices.Contains(idle, first) {
		aim = planned[len(planned)-1]
	}
	chaser := p.chasers[aim.chaser]
	switch {
	case waits:
		return view.Reason("escape.letCome", move, chaser, aim.mine)
	case len(planned) == 2 && planned[0].mine == planned[1].mine:
		return view.Reason("escape.bothOnOne", move, aim.mine)
	}
	return view.Reason("escape.lure", move, chaser, aim.mine)
}

// catcher returns the square of a chaser that would catch the runner at the next tick, if there is one.
func (p *position) catcher() (grid.Square, bool) {
	for _, chaser := range p.chasers {
		if p.field.pursue(chaser, p.runner) == p.runner {
			return chaser, true
		}
	}
	return 0, false
}

// standingStill is enough ticks to end the game, since each brings the chasers nearer.
func (p *position) standingStill() []game.Move {
	return slices.Repeat([]game.Move{game.Tick}, p.field.Width+p.field.Height)
}

// traps lists the chasers that step on mines during a line, the first first. It stops where the game ends.
func (p position) traps(line []game.Move) []trap {
	var sprung []trap
	ticks := 0
	for _, text := range line {
		before := p
		move, _ := p.Parse(string(text))
		p.Apply(move)
		if move == rules.Tick {
			ticks++
		}
		for chaser, square := range p.chasers {
			if p.gone(chaser) && !before.gone(chaser) {
				sprung = append(sprung, trap{chaser: chaser, mine: square, ticks: ticks})
			}
		}
		if p.Result() != game.Playing {
			break
		}
	}
	return sprung
}
