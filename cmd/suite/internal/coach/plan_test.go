package coach

import (
	"context"
	"slices"
	"testing"
	"time"

	"parlour/game"
	"parlour/game/rubik"
)

func TestAPlanGivesWayOnlyToOneThatDoesNotTurnBack(t *testing.T) {
	long := []game.Move{"1e", "2e", "3e", "an"}
	onward := []game.Move{"2w", "an"}
	for _, c := range []struct{ offered, want []game.Move }{
		{[]game.Move{"1w", "an"}, long[1:]},
		{onward, onward},
	} {
		definition := rubik.Game.Definition
		definition.Advise = func(context.Context, game.State, game.Budget) (game.Advice, error) {
			return game.Advice{Line: c.offered}, nil
		}
		opening, err := definition.Begin(game.Code{Game: definition.ID}.With("board", "311/122/233"), nil)
		if err != nil {
			t.Fatal(err)
		}
		play := game.NewPlaythrough(opening)
		plan := Remember(play.Current(), game.Advice{Line: long})
		if err := play.Play(long[0]); err != nil {
			t.Fatal(err)
		}
		plan, err = plan.Improve(t.Context(), play, time.Minute)
		if err != nil || !slices.Equal(plan.Line(), c.want) {
			t.Errorf("offered %v: got %v, %v", c.offered, plan.Line(), err)
		}
	}
}
