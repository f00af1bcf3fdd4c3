package bridge

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/crossing"
	"parlour/game/internal/method/methodtest"
	"parlour/game/internal/rules"
)

func stageIsTrue(stage game.Reason, p position) bool {
	load := crossing.ReadLoad(letters, stage.Line[0])
	sent := lineUp(load)
	left := lineUp(p.On(p.Side).Without(load))
	waiting := lineUp(p.On(p.Side))
	hasQuickest := sent[0] == waiting[0]
	hasSlowest := slices.Max(sent) == slices.Max(waiting)
	switch stage.Kind {
	case "bridge.back":
		return p.Side == crossing.Far && len(sent) == 1 && hasQuickest
	case "bridge.last":
		return len(left) == 0
	case "bridge.full":
		return len(sent) == capacity && waiting[0] == slices.Max(waiting)
	case "bridge.together":
		return sent[0] >= slices.Max(left) && load.Size()-load[young] > 1
	case "bridge.escort":
		return hasQuickest && hasSlowest && sent[0] < slices.Max(sent)
	}
	return !hasSlowest && slices.Max(sent) <= left[0]
}

func TestTheMethodIsTrueAndQuickestFromAnyPosition(t *testing.T) {
	const kinds = 6
	seen := map[game.ReasonKind]bool{}
	check := func(before game.State, stage game.Reason, _ game.State) {
		seen[stage.Kind] = true
		if !stageIsTrue(stage, rules.Of[position](before)) {
			t.Fatalf("%s: %+v", before.Board(), stage)
		}
	}
	random := game.NewRandom(1)
	for i := range 150 {
		party := []any{random.Below(6), random.Below(6), 1 + random.Below(5)}
		start := arena.Start(t, &Game.Definition, "young=%d middle=%d old=%d", party...).State
		state := arena.Wander(start, random, i%8)
		quickest, _ := advise(t.Context(), state, game.Budget{})
		end := methodtest.Play(t, state, methodtest.Follow(t, &Game.Definition, state, check)...)
		took := end.Score()[0] - state.Score()[0]
		if took != quickest.Value {
			t.Errorf("%v at %s: %d minutes, want %d", party, state.Board(), took, quickest.Value)
		}
	}
	if len(seen) != kinds {
		t.Errorf("only these kinds were seen: %v", seen)
	}
}

func TestBlameNamesWhoWastesTheTime(t *testing.T) {
	start := arena.Start(t, &Game.Definition, "young=2 middle=2 old=2").State
	over := methodtest.Play(t, start, "y2m0o1")
	for _, c := range []struct {
		before         game.State
		played, better game.Move
		want           string
	}{
		{over, "y0m0o1", "y1m0o0", "bridge.slowBack old"},
		{over, "y2m0o0", "y1m0o0", "bridge.manyBack young"},
		{start, "y2m0o1", "y1m0o2", "bridge.split old"},
		{start, "y1m0o0", "y2m0o0", ""},
	} {
		got := methodtest.Blame(t, &Game.Definition, c.before, c.played, c.better)
		if got != c.want {
			t.Errorf("%s at %s: got %q, want %q", c.played, c.before.Board(), got, c.want)
		}
	}
}

func TestTheLadderRises(t *testing.T) { methodtest.Climb(t, &Game.Definition, 0, 1) }
