package escape

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/compass"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

// minesTold is how many mines a look names: all those of any dealt field.
const minesTold = maxSize

var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

func (p *position) viewpoint() compass.Viewpoint {
	return compass.Viewpoint{Grid: p.field.Grid, At: p.runner}
}

func diagram(state game.State) []game.Message { return tell.Board(state.Board()) }

func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	view := p.viewpoint()
	sentences := append([]game.Message{view.Here()}, p.tellChasers()...)
	mines := view.NearestSquares(minesTold, p.field.mines())
	names := tell.Squares(p.field.Grid, mines)
	sentences = append(sentences, game.Say("escape.look.mines").WithMessage("Squares", names))
	return append(sentences, p.tellDangers()...)
}

// tellChasers tells where each chaser is that is left.
func (p *position) tellChasers() []game.Message {
	var sentences []game.Message
	for chaser, square := range p.chasers {
		if !p.gone(chaser) {
			sentence := game.Say("escape.look.chaser").With("Square", p.field.Name(square))
			sentences = append(sentences, sentence.WithMessage("Where", p.viewpoint().Offset(square)))
		}
	}
	return sentences
}

// tellDangers warns of the mines and the chasers that are one step away, or tells which of them has ended the game.
func (p *position) tellDangers() []game.Message {
	switch {
	case p.field.mined[p.runner]:
		return []game.Message{game.Say("escape.trodOnMine")}
	case p.deadly(p.runner):
		return []game.Message{game.Say("escape.caught")}
	case p.Result() == game.Won:
		return nil
	}
	view := p.viewpoint()
	mines := view.Neighbours(func(square grid.Square) bool { return p.field.mined[square] })
	chasers := view.Neighbours(func(square grid.Square) bool { return p.deadly(square) && !p.field.mined[square] })
	var sentences []game.Message
	if !mines.Empty() {
		sentences = append(sentences, game.Say("escape.look.mineBeside").WithMessage("Ways", mines))
	}
	if !chasers.Empty() {
		sentences = append(sentences, game.Say("escape.look.chaserBeside").WithMessage("Ways", chasers))
	}
	return sentences
}

func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	return p.viewpoint().LookAt(place, func(square grid.Square) game.Message {
		switch {
		case square == p.runner:
			return game.Say("compass.you")
		case p.field.mined[square]:
			return game.Say("escape.thing.mine")
		case p.deadly(square):
			return game.Say("escape.thing.chaser")
		}
		return game.Say("escape.thing.sand")
	})
}

func happened(before, after game.State) []game.Message {
	p := rules.Of[position](after)
	if after.Last() != game.Tick {
		step := game.Say("escape.told.step").With("Square", p.field.Name(p.runner))
		return append([]game.Message{step}, p.tellDangers()...)
	}
	earlier := rules.Of[position](before)
	var blasts []game.Message
	for chaser, square := range p.chasers {
		if p.gone(chaser) && !earlier.gone(chaser) {
			blasts = append(blasts, game.Say("escape.told.blast").With("Square", p.field.Name(square)))
		}
	}
	return slices.Concat(blasts, p.tellChasers(), p.tellDangers())
}
