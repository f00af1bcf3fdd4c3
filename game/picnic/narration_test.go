package picnic

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/compass"
	"parlour/game/internal/grid"
	"parlour/levels"
)

const narrated = "board=.o.../#..../...../...<./o...."

func TestTheDiagramShowsWhatTheRangersSee(t *testing.T) {
	got := fmt.Sprint(diagram(arena.Start(t, definition, narrated).State))
	if want := "[5  P o . . . 4  # . . . . 3  . . ! ! ! 2  . . ! < ! 1  o . ! ! !    a b c d e]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestALookAtASquareTellsAllThatIsOnIt(t *testing.T) {
	state := arena.Start(t, definition, narrated).State
	for place, want := range map[string]string{
		"a5":   "compass.you",
		"e":    "picnic.thing.basket",
		"s":    "picnic.thing.tree",
		"e5":   "picnic.thing.grass",
		"c3":   "picnic.thing.watched What=(picnic.thing.grass)",
		"3e3s": "picnic.thing.ranger Doing=(picnic.look.walking Count=(3) Way=(compass.west))",
	} {
		got, err := lookAt(state, place)
		if err != nil || !strings.HasSuffix(got.Error(), "What=("+want+")") {
			t.Errorf("%s: got %v, %v", place, got, err)
		}
	}
}

func TestAStepAndATickAreTold(t *testing.T) {
	start := arena.Start(t, definition, narrated).State
	stepped, _ := start.Play("e")
	ticked, _ := stepped.Play(game.Tick)
	if got := fmt.Sprint(happened(start, stepped)[:2]); got != "[compass.step Way=(compass.east) picnic.told.basket]" {
		t.Errorf("the step is told as %s", got)
	}
	got := happened(stepped, ticked)
	if got[0].ID != "picnic.told.tick" || got[1].ID != "picnic.look.ranger" {
		t.Errorf("the tick is told as %v", got)
	}
}

// names reports whether the sentence with an id is there, and holds some text.
func names(sentences []game.Message, id game.MessageID, text string) bool {
	return slices.ContainsFunc(sentences, func(m game.Message) bool {
		return m.ID == id && strings.Contains(m.Error(), text)
	})
}

func TestALookWarnsOfExactlyTheMovesThatLose(t *testing.T) {
	random := game.NewRandom(1)
	for _, level := range levels.BuiltIn(levels.Picnic) {
		state := builtIn(t, level)
		for range 300 {
			sentences := look(state)
			safe := []game.State{state}
			for _, move := range state.Moves() {
				next, _ := state.Play(move)
				warned := names(sentences, "picnic.look.threat", "")
				if d, isStep := grid.ParseDirection(string(move)); isStep {
					warned = names(sentences, "picnic.look.watched", compass.Way(d).Error())
				}
				if warned != (next.Result() == game.Lost) {
					t.Fatalf("%s: %s ends %s, after %v", state.Board(), move, next.Result(), sentences)
				}
				if warned != names(happened(state, next), "picnic.seen", "") {
					t.Fatalf("%s: %s is told as %v", state.Board(), move, happened(state, next))
				}
				if next.Result() == game.Playing {
					safe = append(safe, next)
				}
			}
			state = safe[random.Below(len(safe))]
		}
	}
}

func TestTheLargestLevelsAreToldBriefly(t *testing.T) {
	const mostSentences = 11
	const mostLines = 15
	for name, board := range hardToFinishInTime() {
		state := arena.Start(t, definition, "board=%s", board).State
		if len(look(state)) > mostSentences || len(diagram(state)) > mostLines {
			t.Errorf("%s takes %d sentences and %d lines", name, len(look(state)), len(diagram(state)))
		}
	}
}
