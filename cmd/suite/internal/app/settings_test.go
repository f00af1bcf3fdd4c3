package app_test

import (
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func TestSettingsActAtOnceAndAreKept(t *testing.T) {
	folder := t.TempDir()
	d := runIn(t, folder, "hanoi")
	if d.App.SetSystemDark(true); d.Root.Theme() != widget.Dark() {
		t.Error("the theme does not follow the system")
	}
	d.Type("12")
	d.ClickOn("Settings")
	d.Press(widget.KeyTab)
	d.Press(widget.KeyEnd)
	d.ClickOn("Mute")
	d.ClickOn("Reduce motion")
	d.ClickOn("Close")
	d.Press('=', widget.Control)
	d.Press('+', widget.Control)
	d.Press('-', widget.Control)
	if d.Type("13"); len(d.Sounds) != 1 {
		t.Errorf("the sounds were %v", d.Sounds)
	}
	d.App.Close()
	d = runIn(t, folder, "")
	if d.Root.Theme() != widget.HighContrast() || d.Zoom != 1.25 || !d.Root.ReduceMotion {
		t.Errorf("theme %v, zoom %v, reduced motion %v", d.Root.Theme(), d.Zoom, d.Root.ReduceMotion)
	}
}

func TestTheLanguageChangesAtOnceAndTheGameGoesOn(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type("12")
	d.ClickOn("Settings")
	d.Type("m")
	d.Press(widget.KeyLeft, widget.Alt)
	requireText(t, d, "Hanoi tornyai")
	d.Type("13")
	requireBoard(t, d, "231")
	if err := d.App.OpenCode("hangman"); err != nil || d.App.Playing().Code.Values["lang"] != "hu" {
		t.Errorf("hangman is %v: %v", d.App.Playing().Code, err)
	}
}

func TestEveryDemonstrationEndsAndLeavesTheGameUntouched(t *testing.T) {
	for _, g := range catalog.Games() {
		d := newDriver(t)
		d.App.Demonstrates = true
		if err := d.App.OpenCode(string(g.ID)); err != nil {
			t.Fatal(err)
		}
		requireText(t, d, "Skip")
		seconds := 0
		for ; shows(d, "Skip") && seconds < 30; seconds++ {
			if d.App.Playing().Place() > 0 {
				t.Fatalf("%s moved under its demonstration", g.ID)
			}
			d.Wait(time.Second)
		}
		if seconds < 4 || seconds == 30 {
			t.Errorf("%s is demonstrated for %d s", g.ID, seconds)
		}
	}
}

func shows(d *driver.Driver, text string) bool { return slices.Contains(d.Texts(), text) }

func TestADemonstrationBlocksNoKeyAndComesOnce(t *testing.T) {
	d := newDriver(t)
	d.App.Demonstrates = true
	d.App.OpenLauncher()
	d.Press(widget.KeyEnter)
	d.Wait(2 * time.Second)
	requireText(t, d, "Skip")
	d.Type("12")
	requireBoard(t, d, "21111")
	if d.Press(widget.KeyF2); shows(d, "Skip") || d.App.Playing().Current().Result() != game.Playing {
		t.Error("it is shown again")
	}
}

func TestANewPlayerKeepsTheLanguageAndTheSize(t *testing.T) {
	d := runIn(t, "", "")
	d.Press('+', widget.Control)
	d.App.SetLanguage("et")
	d.ClickOn(d.App.Words().Text("players.switch"))
	d.ClickOn(d.App.Words().Text("players.add"))
	enter(d, "rebane")
	if d.App.Store().LastPlayer().Name != "rebane" || d.App.Words().Language != "et" || d.Zoom != 1.25 {
		t.Errorf("%v has %s at %v", d.App.Store().LastPlayer(), d.App.Words().Language, d.Zoom)
	}
	d.Clipboard = "hangman word=jää"
	if d.Press('v', widget.Control); d.App.Playing().Code.Values["lang"] != "et" {
		t.Errorf("a pasted word is %v", d.App.Playing().Code)
	}
}

func TestGuessingAsOneTypesIsRemembered(t *testing.T) {
	d := open(t, "hangman word=cat")
	d.ClickOn("Guess as I type")
	d.Type("a")
	requireBoard(t, d, "_A_")
	d.ClickOn("Restart this game")
	d.Type("t")
	requireBoard(t, d, "__T")
}

func TestHelpShowsTheDemonstrationAgain(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type("12")
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	requireText(t, d, "Watch how a move is made")
	d.Wait(time.Minute)
	d.Type("13")
	requireBoard(t, d, "231")
}

func TestTheKeyThatEndsADemonstrationInMidGameIsNoMove(t *testing.T) {
	d := open(t, "awari")
	d.Type("1")
	d.Wait(time.Minute)
	before := d.App.Playing().Current().Board()
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	d.Type("3")
	d.Wait(0)
	requireBoard(t, d, before)
	if d.Type("3"); d.App.Playing().Current().Board() == before {
		t.Error("the board does not have the keys again")
	}
}

func TestAClickOnTheDemonstrationsKeyboardGuessesThatLetter(t *testing.T) {
	d := newDriver(t)
	d.App.Demonstrates = true
	if err := d.App.OpenCode("hangman word=e"); err != nil {
		t.Fatal(err)
	}
	d.Wait(0)
	d.Click(slices.Collect(driver.All[scene.Scene](d))[1].Route("e")[0])
	requireBoard(t, d, "E")
}
