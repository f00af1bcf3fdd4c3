package launcher_test

import (
	"errors"
	"image"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/daily"
	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

func TestTheArrowsMoveAmongTheCardsOfALauncherThatScrolls(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Size = image.Pt(550, 340)
	d.Frame()
	first := d.Root.FocusedElement()
	d.Press(widget.KeyDown)
	d.Frame()
	if now := d.Root.FocusedElement(); now == first || now.Base().Bounds().Bottom() > 340 {
		t.Errorf("the focus is at %v", now.Base().Bounds())
	}
}

func TestAltLeftEndsASearch(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Type("queens")
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, d, "Towers of Hanoi")
}

func TestHomeEndAndThePageKeysTakeTheFocusAlong(t *testing.T) {
	for _, want := range []struct {
		keys  []widget.Key
		title string
	}{
		{[]widget.Key{widget.KeyEnd}, "Colour Sequence"},
		{[]widget.Key{widget.KeyPageDown}, "Breakthrough"},
		{[]widget.Key{widget.KeyEnd, widget.KeyHome}, "Towers of Hanoi"},
	} {
		d := screentest.RunIn(t, "", "")
		d.Size = image.Pt(550, 340)
		for _, key := range append(want.keys, widget.KeyEnter) {
			d.Frame()
			d.Press(key)
		}
		if !strings.HasPrefix(d.Title, want.title) {
			t.Errorf("%v opened %q", want.keys, d.Title)
		}
	}
}

func TestTheCardsAreOneStopForTabAndTheArrowsReachTheChallenges(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Frame()
	d.Press(widget.KeyRight)
	card := d.Root.FocusedElement()
	d.Press(widget.KeyTab)
	if !driver.First[*widget.TextField](d).Focused() {
		t.Error("Tab does not leave the cards")
	}
	d.Press(widget.KeyTab, widget.Shift)
	if d.Root.FocusedElement() != card {
		t.Error("Shift+Tab does not return to the same card")
	}
	d.Press(widget.KeyUp)
	if d.Root.FocusedElement().Base().Tip != d.App.Words().Text("daily.explanation") {
		t.Error("Up does not reach the challenges")
	}
}

func TestALauncherLeftOpenOffersTheNewDaysChallenges(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Wait(24 * time.Hour)
	code := daily.Challenges(d.Root.Now())[daily.Count-1]
	for button := range driver.All[*widget.Button](d) {
		if button.Text == d.App.Words().GameName(code.Game) {
			d.Click(button.Bounds().Center())
			break
		}
	}
	want, _ := catalog.Begin(code, nil)
	if got := d.Playing().Code; got.String() != want.Code.String() {
		t.Errorf("got %s, want %s", got, want.Code)
	}
}

func TestAnAttemptThatWasRestartedDoesNotComeBackAfterTheWin(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "hanoi discs=3")
	d.Type("13")
	d.ClickOn("Restart this game")
	d.Type("12132312313212")
	d.App.ShowLauncher()
	d.ClickOn("Towers of Hanoi")
	screentest.RequireBoard(t, d, "111")
	if len(d.Store().Profile("").Recent()) != 2 {
		t.Error("the attempt is not among the recent games")
	}
}

func TestSomeoneElsesFinishedFileTicksNoChallengeOff(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	theirs, _ := catalog.Begin(daily.Challenges(d.Root.Now())[daily.Count-1], nil)
	theirs = demo.Won(t.Context(), theirs)
	theirs.Seek(theirs.Length())
	path := filepath.Join(t.TempDir(), "theirs.parlour")
	if err := errors.Join(savefile.Write(path, theirs), d.OpenFile(path)); err != nil {
		t.Fatal(err)
	}
	d.Wait(0)
	screentest.RequireText(t, d, "the day’s challenge")
	if done := d.Store().Profile("").Settings().Challenges; len(done) > 0 || theirs.Current().Result() != game.Won {
		t.Errorf("got %v for a game that is %s", done, theirs.Current().Result())
	}
}

func TestEnterOpensTheGameWhoseNameStartsWithTheSearch(t *testing.T) {
	for query, want := range map[string]game.ID{"lab": "maze", "lä": "breakthrough", "pi": "picnic", "boxes": "boxes"} {
		d := screentest.RunIn(t, "", "")
		d.SetLanguage("et")
		screentest.Enter(d, query)
		if d.Playing().Definition.ID != want {
			t.Errorf("%q opens %s", query, d.Playing().Definition.ID)
		}
	}
}
