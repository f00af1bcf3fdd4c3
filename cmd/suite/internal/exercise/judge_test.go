package exercise

import (
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/grading"
	"parlour/game"
)

// drillsOf makes a few drills of a level for each game for two.
func drillsOf(t *testing.T, level int) []judge {
	t.Helper()
	var judges []judge
	for _, g := range catalog.Games() {
		for seed := uint64(0); seed < 2 && g.Players() == 2; seed++ {
			exercise, err := Drill(game.Code{Game: g.ID}, level, seed)(t.Context())
			if err != nil {
				t.Fatalf("%s: %v", g.ID, err)
			}
			judges = append(judges, judge{Exercise: exercise, limit: 20 * time.Millisecond})
		}
	}
	return judges
}

func countedDrillsOf(t *testing.T, level int) []judge {
	t.Helper()
	return slices.DeleteFunc(drillsOf(t, level), func(j judge) bool { return j.Within == 0 })
}

// The games prove their drills with a prover of their own, which this one must agree with.
func TestMovesAreCountedAsTheGamesCountThem(t *testing.T) {
	for level := 1; level <= game.DrillLevels; level++ {
		for _, j := range countedDrillsOf(t, level) {
			state := j.Play.Current()
			for _, move := range state.Moves() {
				wins := winsWithin(t.Context(), stateAfter(state, move), j.Player(), level-1)
				if wins != (move == j.Answer) {
					t.Errorf("%s, level %d: %s wins: %v", j.Play.Code, level, move, wins)
				}
			}
		}
	}
}

func TestEveryLaterMoveThatWinsInTimeIsAccepted(t *testing.T) {
	alternatives := 0
	for _, j := range countedDrillsOf(t, 2) {
		first := j.respond(t.Context(), j.Play, question{answer: j.Answer}, j.Answer)
		play := grading.After(j.Play, j.Answer)
		for _, reply := range first.replies {
			play = grading.After(play, reply)
		}
		for _, move := range play.Current().Moves() {
			wins := stateAfter(play.Current(), move).Result().Winner() == j.Player()
			if j.isAlsoRight(t.Context(), play, first.next, move) != wins {
				t.Errorf("%s: %s is misjudged", j.Play.Code, move)
			}
			if wins && move != first.next.answer {
				alternatives++
			}
		}
	}
	if alternatives == 0 {
		t.Error("no drill had a second way to finish")
	}
}

func TestTheFaultOfAWrongMoveDoesNotSpeakOfTheAnswer(t *testing.T) {
	for _, j := range drillsOf(t, 1) {
		for _, move := range j.Play.Current().Moves() {
			if move == j.Answer {
				continue
			}
			fault := j.fault(t.Context(), j.Play, question{answer: j.Answer}, move)
			if fault.Text.Empty() || slices.Contains(tellingKinds, game.ReasonKind(fault.Text.ID)) {
				t.Errorf("%s: %s has the fault %+v", j.Play.Code, move, fault)
			}
		}
	}
}
