package colorseq

import (
	"cmp"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/method/methodtest"
)

// reach plays up to a level without a mistake, and counts the lights that were new on the way.
func reach(t *testing.T, rung game.Rung) (newLights int) {
	t.Helper()
	state := methodtest.Play(t, arena.Start(t, &Game.Definition, "%s seed=1", rung.Options).State, "r")
	known := ""
	for range rung.Goal - 1 {
		lights := strings.TrimPrefix(state.Board(), "showing:")
		newLights += len(strings.TrimPrefix(lights, known))
		known = lights
		state = methodtest.Play(t, state, game.Shown)
		for _, light := range lights {
			state = methodtest.Play(t, state, game.Move(light))
		}
	}
	if state.Score()[0] != rung.Goal {
		t.Errorf("%+v ends at level %d", rung, state.Score()[0])
	}
	return newLights
}

func TestEachRungIsLongerOrHasMoreToLearn(t *testing.T) {
	lastGoal := 0
	lastLights := 0
	for _, rung := range ladder {
		lights := reach(t, rung)
		if cmp.Or(rung.Goal-lastGoal, lights-lastLights) <= 0 || scoring.Stars(rung.Goal) == 0 {
			t.Errorf("%+v has %d new lights, after level %d with %d", rung, lights, lastGoal, lastLights)
		}
		lastGoal = rung.Goal
		lastLights = lights
	}
}
