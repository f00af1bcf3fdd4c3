package pykkari

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
)

func stageIsTrue(stage game.Reason, before, after position) bool {
	marked, _ := after.parsePlace(stage.Marks[0])
	x, y := after.place(after.robot)
	switch stage.Kind {
	case "pykkari.arrived":
		return after.Result() == game.Won
	case "pykkari.straight":
		return after.robot == after.centre() && after.facing == before.facing
	case "pykkari.level":
		return after.robot == marked && (x == after.world.Width/2) != (y == after.world.Height/2)
	case "pykkari.turnLeft":
		return after.facing.Right() == before.facing && after.toCentre(after.ahead()) < after.toCentre(after.robot)
	}
	return after.toCentre(after.ahead()) < before.toCentre(before.ahead())
}

func TestTheMethodIsTrueAndShortestFromEveryPlace(t *testing.T) {
	const width, height = 9, 7
	check := func(before game.State, stage game.Reason, after game.State) {
		if !stageIsTrue(stage, rules.Of[position](before), rules.Of[position](after)) {
			t.Fatalf("%s: %+v", before.Board(), stage)
		}
	}
	for x := 1; x < width-1; x++ {
		for y := 1; y < height-1; y++ {
			for _, facing := range "nesw" {
				const code = "mode=drive width=%d height=%d x=%d y=%d facing=%c"
				state := arena.Start(t, &Game.Definition, code, width, height, x, y, facing).State
				shortest, _ := advise(t.Context(), state, game.Budget{})
				moves := methodtest.Follow(t, &Game.Definition, state, check)
				if len(moves) != shortest.Value {
					t.Errorf("%s: %d moves, want %d", state.Board(), len(moves), shortest.Value)
				}
			}
		}
	}
}

func TestBlameGoesByWhereTheCentreLies(t *testing.T) {
	for _, c := range []struct {
		facing         string
		played, better game.Move
		want           string
	}{
		{"n", "step", "right", "pykkari.away 2,2"},
		{"e", "right", "step", "pykkari.turnedEarly 2,2"},
		{"e", "paint", "step", "pykkari.paintedEarly 2,2"},
		{"e", "step", "right", ""},
	} {
		state := arena.Start(t, &Game.Definition, "mode=drive width=5 height=5 x=1 y=2 facing=%s", c.facing).State
		got := methodtest.Blame(t, &Game.Definition, state, c.played, c.better)
		if got != c.want {
			t.Errorf("%s, facing %s: got %q, want %q", c.played, c.facing, got, c.want)
		}
	}
}

func TestTheLadderRises(t *testing.T) { methodtest.Climb(t, &Game.Definition, 0, 1) }
