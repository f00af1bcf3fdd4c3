package play_test

import (
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func TestADemonstrationAfterAWinEndsOnAKeyAndGivesTheBannerTheFocus(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type(screentest.HanoiWin)
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	d.Wait(time.Second)
	screentest.RequireText(t, d, "Any key or click ends it.")
	d.Press('x')
	d.Wait(time.Second / 10)
	d.Press(widget.KeyEnter)
	screentest.RequireBoard(t, d, "111")
}

func TestTheShortcutThatEndsADemonstrationInMidGameDoesNothingElse(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type("12")
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	d.Press('z', widget.Control)
	d.Wait(0)
	screentest.RequireBoard(t, d, "211")
	d.Press('z', widget.Control)
	screentest.RequireBoard(t, d, "111")
}

func TestEveryDemonstrationEndsAndLeavesTheGameUntouched(t *testing.T) {
	for _, g := range catalog.Games() {
		d := screentest.New(t)
		d.App.Introduces = true
		if err := d.OpenCode(string(g.ID)); err != nil {
			t.Fatal(err)
		}
		screentest.RequireText(t, d, "Skip")
		seconds := 0
		for ; screentest.Shows(d, "Skip") && seconds < 30; seconds++ {
			if d.Playing().Place() > 0 {
				t.Fatalf("%s moved under its demonstration", g.ID)
			}
			d.Wait(time.Second)
		}
		if seconds < 4 || seconds == 30 {
			t.Errorf("%s is demonstrated for %d s", g.ID, seconds)
		}
	}
}

func TestADemonstrationBlocksNoKeyAndComesOnce(t *testing.T) {
	d := screentest.New(t)
	d.App.Introduces = true
	d.App.ShowLauncher()
	d.Press(widget.KeyEnter)
	d.Wait(2 * time.Second)
	screentest.RequireText(t, d, "Skip")
	d.Type("12")
	screentest.RequireBoard(t, d, "21111")
	d.Press(widget.KeyF2)
	if screentest.Shows(d, "Skip") || d.Playing().Current().Result() != game.Playing {
		t.Error("it is shown again")
	}
}

func TestHelpShowsTheDemonstrationAgain(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type("12")
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	screentest.RequireText(t, d, "Watch how a move is made")
	d.Wait(time.Minute)
	d.Type("13")
	screentest.RequireBoard(t, d, "231")
}

func TestTheKeyThatEndsADemonstrationInMidGameIsNoMove(t *testing.T) {
	d := screentest.Open(t, "awari")
	d.Type("1")
	d.Wait(time.Minute)
	before := d.Playing().Current().Board()
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	d.Type("3")
	d.Wait(0)
	screentest.RequireBoard(t, d, before)
	d.Type("3")
	if d.Playing().Current().Board() == before {
		t.Error("the board does not have the keys again")
	}
}

func TestAClickOnTheDemonstrationsKeyboardGuessesThatLetter(t *testing.T) {
	d := screentest.New(t)
	d.App.Introduces = true
	if err := d.OpenCode("hangman word=e"); err != nil {
		t.Fatal(err)
	}
	d.Wait(0)
	d.Click(slices.Collect(driver.All[scene.Scene](d))[1].Route("e")[0])
	screentest.RequireBoard(t, d, "E")
}
