package play_test

import (
	"strings"
	"testing"

	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

// seatFoxAndOwl opens a small game, and gives its seats to two players through the form.
func seatFoxAndOwl(t *testing.T) *driver.Driver {
	d := screentest.New(t)
	for _, name := range []string{"Fox", "Owl"} {
		if _, err := d.Store().AddPlayer(name, 0); err != nil {
			t.Fatal(err)
		}
	}
	if err := d.OpenCode("fours size=3"); err != nil {
		t.Fatal(err)
	}
	driver.First[*widget.Selector](d).Focus()
	for _, initial := range "fo" {
		d.Press(widget.KeyTab)
		d.Type(string(initial))
	}
	d.Press(widget.KeyEnter)
	return d
}

func moveAndResign(d *driver.Driver) {
	d.Press(widget.KeyEnter)
	screentest.ChooseInMenu(d, "Resign")
	d.ClickOn("Resign")
}

func TestTwoPlayersHaveARunningScoreAndKeepTheirWins(t *testing.T) {
	d := seatFoxAndOwl(t)
	moveAndResign(d)
	screentest.RequireText(t, d, "Victory for Fox!")
	screentest.RequireText(t, d, "Owl resigned")
	for range 2 {
		d.ClickOn("Rematch")
		moveAndResign(d)
	}
	screentest.RequireText(t, d, "Games won: Fox – 2, Owl – 1")
	for name, want := range map[string]records.Rivalry{
		"Fox": {Game: "fours", Rival: "Owl", Tally: store.Tally{Wins: 2, Losses: 1, Streak: 1}},
		"Owl": {Game: "fours", Rival: "Fox", Tally: store.Tally{Wins: 1, Losses: 2, Streak: -1}},
	} {
		if got := records.Of(d.Store().Profile(name)).Rivalries(); len(got) != 1 || got[0] != want {
			t.Errorf("%s has %+v", name, got)
		}
	}
}

func TestAResignationCanBeTakenBack(t *testing.T) {
	d := seatFoxAndOwl(t)
	moveAndResign(d)
	d.Press('z', widget.Control)
	if play := d.Playing(); play.Result() != game.Playing || play.Place() != 1 {
		t.Errorf("the game is %v at move %d", play.Result(), play.Place())
	}
}

func TestAGameIsPlayedByMessageAndKeepsItsHelp(t *testing.T) {
	here := screentest.New(t)
	here.OpenGame(playtest.Begin(t, "breakthrough size=6", "a2a3 f5f4"))
	askForMove(here)
	screentest.ChooseInMenu(here, "Copy the game so far")

	there := screentest.RunIn(t, "", "")
	there.Clipboard = here.Clipboard
	there.Press('v', widget.Control)
	got := playtest.Describe(there.Playing())
	want := playtest.Describe(here.Playing())
	if got != want {
		t.Errorf("%s gives\n%s\nwant\n%s", here.Clipboard, got, want)
	}
	if there.Playing().Help != game.UsedHint {
		t.Errorf("the help is %b", there.Playing().Help)
	}

	there.Clipboard = strings.TrimSuffix(here.Clipboard, ",f5f4")
	there.Press('v', widget.Control)
	screentest.RequireText(t, there, "cut short")
}

func TestPastingOnesOwnCodeWashesNoHelpOff(t *testing.T) {
	d := screentest.Open(t, "slide size=3")
	askForMove(d)
	d.Press('c', widget.Control)
	d.Press('v', widget.Control)
	if d.Playing().Help&game.UsedHint == 0 {
		t.Error("the hint is forgotten")
	}
}

func TestTheMovesAreListedWithoutTheirTicks(t *testing.T) {
	d := screentest.New(t)
	d.OpenGame(playtest.Begin(t, "picnic speed=calm board=...../...../...../...../....o", "e tick tick s"))
	screentest.ChooseInMenu(d, "List of moves")
	screentest.RequireRows(t, d, "1.  →", "2.  ↓")
}
