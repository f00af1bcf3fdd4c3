package recordlist_test

import (
	"strings"
	"testing"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
)

func TestTheScreenOfRecords(t *testing.T) {
	d := screentest.AfterThreeGames(t)
	won := playtest.Begin(t, "breakthrough size=6", "a2a3 f5f4 a3a4 f4f3 a4b5 e5e4 b5a6")
	won.Seats[1] = game.Seat{Computer: true, Strength: game.Medium}
	d.OpenGame(won)
	d.App.ShowLauncher()
	screentest.PressNamed(t, d, "Records")
	const want = "Records|Guest|Stars: 5 of 60|Towers of Hanoi|Discs: 3|1 win|7 moves|" +
		"Breakthrough|Size: 6|Computer: medium · 1 win|Close"
	if got := strings.Join(d.Texts(), "|"); got != want {
		t.Errorf("got %s", got)
	}
}
