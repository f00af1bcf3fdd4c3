package pykkari

import (
	"errors"
	"testing"

	"parlour/game"
	"parlour/game/internal/told"
)

func TestTheWorldIsDrawnAndToldWithYFromTheTop(t *testing.T) {
	_, state := told.After(t, &Game.Definition, "width=5 height=5 x=3 y=1 facing=n", "")
	told.Check(t, diagram(state),
		"   0 1 2 3 4",
		"0  # # # # #",
		"1  # . . ^ #",
		"2  # . + . #",
		"3  # . . . #",
		"4  # # # # #")
	told.Check(t, look(state),
		"pykkari.look.world Width=(5) Height=(5)",
		"pykkari.look.centre X=(2) Y=(2)",
		"pykkari.look.robot X=(3) Y=(1)",
		"pykkari.look.facesNorth",
		"pykkari.look.wallAhead")
}

func TestOfALargeWorldThePartRoundTheRobotIsDrawn(t *testing.T) {
	for robot, first := range map[int]int{1: 0, 50: 40, 97: 78} {
		got := inView(robot, longestSide)
		if len(got) != diagramSide || got[0] != first {
			t.Errorf("round %d the diagram shows %v", robot, got)
		}
	}
}

func TestEveryCommandIsTold(t *testing.T) {
	sentences := map[string][]string{
		"step":                  {"pykkari.look.stepped X=(2) Y=(1)"},
		"step right":            {"pykkari.look.facesSouth"},
		"step right step":       {"pykkari.look.stepped X=(2) Y=(2)", "pykkari.look.onCentre"},
		"step right step paint": {"pykkari.look.painted X=(2) Y=(2)"},
	}
	for moves, want := range sentences {
		told.Check(t, happened(told.After(t, &Game.Definition, Game.Young, moves)), want...)
	}
}

func TestOnePlaceIsTold(t *testing.T) {
	_, state := told.After(t, &Game.Definition, Game.Young, "")
	places := map[string]game.MessageID{
		"1,1":  "pykkari.look.robot",
		"2 2":  "pykkari.look.centre",
		"4, 0": "pykkari.look.wall",
		"1,3":  "pykkari.look.floor",
	}
	for place, want := range places {
		if got, err := lookAt(state, place); got.ID != want || err != nil {
			t.Errorf("at %s: %v, %v", place, got, err)
		}
	}
	for _, place := range []string{"", "b3", "5,0", "0,5", "-1,0", "1,1,1"} {
		if _, err := lookAt(state, place); !errors.Is(err, game.Say("pykkari.look.noPlace")) {
			t.Errorf("%q gave %v", place, err)
		}
	}
}
