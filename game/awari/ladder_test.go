package awari

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

func TestEveryRungCanBeWon(t *testing.T) { arena.CheckOnlyMoveRungs(t, &Game.Definition) }

func TestDrillsShowTheIdeaOfTheirRung(t *testing.T) {
	ideas := map[game.MessageID]tactics.Idea[position]{
		"awari.rungAgain": movesAgain,
	}
	for _, rung := range ladder {
		if rung.Drill == 0 || rung.Idea == "" {
			continue
		}
		state, answer := arena.RungDrill(t, &Game.Definition, rung)
		p := rules.Of[position](state)
		move, _ := p.Parse(string(answer))
		if !ideas[rung.Idea](&p, move).Applies() {
			t.Errorf("%s is not the idea of %s in %s", rung.Idea, answer, state.Board())
		}
	}
}
