package river

import (
	"errors"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/crossing"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
)

func stageIsTrue(stage game.Reason, after position) bool {
	load := crossing.ReadLoad(letters, stage.Line[0])
	near := after.On(crossing.Near)
	far := after.On(crossing.Far)
	together := near[missionary] == 0 || far[missionary] == 0
	even := near[missionary] == near[cannibal] && far[missionary] == far[cannibal]
	switch stage.Kind {
	case "river.last":
		return after.Result() == game.Won
	case "river.rower":
		return after.Side == crossing.Near && load.Size() == 1
	case "river.cannibalsAlone":
		return together && load[missionary] == 0
	case "river.gather":
		return together && load[missionary] > 0
	case "river.evenBack":
		return even && after.Side == crossing.Near && load.Size() > 1
	}
	return even && after.Side == crossing.Far
}

func TestTheMethodIsTrueFromAnyPosition(t *testing.T) {
	const kinds = 6
	seen := map[game.ReasonKind]bool{}
	check := func(before game.State, stage game.Reason, after game.State) {
		seen[stage.Kind] = true
		if !stageIsTrue(stage, rules.Of[position](after)) {
			t.Fatalf("%s: %+v", before.Board(), stage)
		}
	}
	random := game.NewRandom(1)
	for _, rung := range ladder {
		start := arena.Start(t, &Game.Definition, "%s", rung.Options).State
		for moves := range 30 {
			methodtest.Follow(t, &Game.Definition, arena.Wander(start, random, moves), check)
		}
	}
	if len(seen) != kinds {
		t.Errorf("only these kinds were seen: %v", seen)
	}
}

func TestAHopelessPartyHasNoMethod(t *testing.T) {
	_, err := nextStage(t.Context(), arena.Start(t, &Game.Definition, "people=4 boat=2").State)
	if !errors.Is(err, game.ErrUnwinnable) {
		t.Errorf("got %v", err)
	}
}

// Crossings come only in odd numbers, from 1 to 11, so some rungs must take as many as others.
func TestTheLadderRises(t *testing.T) { methodtest.Climb(t, &Game.Definition, 0, 3) }
