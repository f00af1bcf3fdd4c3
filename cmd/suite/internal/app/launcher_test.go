package app_test

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/daily"
	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/widget"
)

func TestTheCardsAreOneStopForTabAndTheArrowsReachTheChallenges(t *testing.T) {
	d := runIn(t, "", "")
	d.Frame()
	d.Press(widget.KeyRight)
	card := d.Root.FocusedElement()
	d.Press(widget.KeyTab)
	if !driver.First[*widget.TextField](d).Focused() {
		t.Error("Tab does not leave the cards")
	}
	if d.Press(widget.KeyTab, widget.Shift); d.Root.FocusedElement() != card {
		t.Error("Shift+Tab does not return to the same card")
	}
	if d.Press(widget.KeyUp); d.Root.FocusedElement().Base().Tip != d.App.Words().Text("daily.explanation") {
		t.Error("Up does not reach the challenges")
	}
}

func TestALauncherLeftOpenOffersTheNewDaysChallenges(t *testing.T) {
	d := runIn(t, "", "")
	d.Wait(24 * time.Hour)
	code := daily.Challenges(d.Root.Now())[daily.Count-1]
	d.ClickOn(d.App.Words().Text("daily.explanation"))
	want, _ := catalog.Begin(code, nil)
	if got := d.App.Playing().Code; got.String() != want.Code.String() {
		t.Errorf("got %s, want %s", got, want.Code)
	}
}

func TestAnAttemptThatWasRestartedDoesNotComeBackAfterTheWin(t *testing.T) {
	d := runIn(t, t.TempDir(), "hanoi discs=3")
	d.Type("13")
	d.ClickOn("Restart this game")
	d.Type("12132312313212")
	d.App.OpenLauncher()
	d.ClickOn("Towers of Hanoi")
	if requireBoard(t, d, "111"); len(d.App.Store().Profile("").Recent()) != 2 {
		t.Error("the attempt is not among the recent games")
	}
}

func TestSomeoneElsesFinishedFileTicksNoChallengeOff(t *testing.T) {
	d := runIn(t, "", "")
	theirs, _ := catalog.Begin(daily.Challenges(d.Root.Now())[daily.Count-1], nil)
	theirs = demo.Won(t.Context(), theirs)
	theirs.Seek(theirs.Length())
	path := filepath.Join(t.TempDir(), "theirs.parlour")
	if err := errors.Join(savefile.Write(path, theirs), d.App.OpenFile(path)); err != nil {
		t.Fatal(err)
	}
	d.Wait(0)
	requireText(t, d, "the day’s challenge")
	if done := d.App.Store().Profile("").Settings().Challenges; len(done) > 0 || theirs.Current().Result() != game.Won {
		t.Errorf("got %v for a game that is %s", done, theirs.Current().Result())
	}
}

func TestEnterOpensTheGameWhoseNameStartsWithTheSearch(t *testing.T) {
	for query, want := range map[string]game.ID{"lab": "maze", "lä": "breakthrough", "pi": "picnic", "boxes": "boxes"} {
		d := runIn(t, "", "")
		d.App.SetLanguage("et")
		if enter(d, query); d.App.Playing().Definition.ID != want {
			t.Errorf("%q opens %s", query, d.App.Playing().Definition.ID)
		}
	}
}
