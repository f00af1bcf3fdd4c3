package maze

import (
	"parlour/game"
	"parlour/game/internal/compass"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// narration tells only what the torch shows, and where the exit lies, which is no secret.
var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

func (p *position) viewpoint() compass.Viewpoint {
	return compass.Viewpoint{Grid: p.maze.Grid, At: p.explorer}
}

func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	lit := p.lit()
	return p.viewpoint().Diagram(func(square grid.Square) byte {
		if square == p.exit && square != p.explorer {
			return exitMark
		}
		return p.mark(square, lit)
	})
}

func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	view := p.viewpoint()
	exit := game.Say("maze.look.exit").WithMessage("Where", view.Offset(p.exit))
	sentences := []game.Message{view.Here(), exit}
	for _, d := range grid.Directions {
		sentences = append(sentences, p.tellPassage(d)...)
	}
	return sentences
}

// tellPassage tells how far the torch shows floor in a direction, and what turns off after the first step.
// It tells nothing of a way that is blocked.
func (p *position) tellPassage(d grid.Direction) []game.Message {
	first, onBoard := p.maze.Step(p.explorer, d)
	if !onBoard || !p.maze.Open(first) {
		return nil
	}
	passage := game.Say("maze.look.short")
	second, onBoard := p.maze.Step(first, d)
	if onBoard && p.maze.Open(second) {
		passage = game.Say("maze.look.long")
	}
	sentences := []game.Message{passage.WithMessage("Way", compass.Way(d))}

	turnings := compass.Ways(func(side grid.Direction) bool {
		beside, onBoard := p.maze.Step(first, side)
		return side != d && side != d.Opposite() && onBoard && p.maze.Open(beside)
	})
	if !turnings.Empty() {
		sentences = append(sentences, game.Say("maze.look.turning").WithMessage("Ways", turnings))
	}
	return sentences
}

func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	return p.viewpoint().LookAt(place, func(square grid.Square) game.Message {
		mark := p.mark(square, p.lit())
		switch {
		case mark == explorerMark:
			return game.Say("compass.you")
		case square == p.exit:
			return game.Say("maze.thing.exit")
		case mark == wallMark:
			return game.Say("maze.thing.wall")
		case mark == floorMark:
			return game.Say("maze.thing.floor")
		}
		return game.Say("maze.thing.dark")
	})
}

func happened(_, after game.State) []game.Message {
	p := rules.Of[position](after)
	step, _ := compass.Step(after) // a maze has no other move
	if p.Result() == game.Won {
		return []game.Message{step, game.Say("maze.told.out")}
	}
	ways := p.viewpoint().Neighbours(p.maze.Open)
	return []game.Message{step, game.Say("compass.open").WithMessage("Ways", ways)}
}
