package recent_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestARemovalOpensOnCancelAndTheArrowsReachTheOtherButton(t *testing.T) {
	d := screentest.RunIn(t, "", "hanoi")
	d.Type("12")
	d.App.ShowLauncher()
	d.ClickOn("Recent games")
	kept := d.Store().Profile("").Recent
	d.Press(widget.KeyDelete)
	d.Press(widget.KeyEnter)
	if len(kept()) != 1 {
		t.Fatal("Enter alone removed the game")
	}
	d.Press(widget.KeyDelete)
	d.Press(widget.KeyLeft)
	d.Press(widget.KeyEnter)
	if len(kept()) != 0 {
		t.Error("Left did not lead to Remove")
	}
}

func TestRecentGamesByMouse(t *testing.T) {
	d := screentest.AfterThreeGames(t)
	d.ClickOn("Recent games")
	d.ClickOn("Remove")
	d.ClickOn("Remove")
	screentest.RequireText(t, d, "Won · 7 moves")
	d.ClickOn("Review")
	screentest.RequireText(t, d, "Try again from here")
	d.ClickOn("Back (Alt+Left)")
	d.ClickOn("Recent games")
	screentest.RequireRows(t, d, "Towers of Hanoi", "Towers of Hanoi")
	screentest.ClickRow(d, 1)
	screentest.RequireText(t, d, "Unfinished · 1 move")
	d.ClickOn("Resume")
	screentest.RequireBoard(t, d, "311")
}

func TestRecentGamesByKeyboard(t *testing.T) {
	d := screentest.AfterThreeGames(t)
	screentest.PressNamed(t, d, "Recent games")
	keys := []widget.Key{widget.KeyDown, widget.KeyDelete, widget.KeyLeft, widget.KeyEnter, widget.KeyEnter}
	for _, key := range keys {
		d.Frame()
		d.Press(key)
	}
	screentest.RequireBoard(t, d, "311")
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.PressNamed(t, d, "Recent games")
	for range 2 {
		d.Press(widget.KeyDelete)
		d.Press(widget.KeyLeft)
		d.Press(widget.KeyEnter)
	}
	screentest.PressNamed(t, d, "Recent games")
	screentest.RequireText(t, d, "There is none yet")
}

func TestReviewingAnUnfinishedGameIsHelp(t *testing.T) {
	d := screentest.AfterThreeGames(t)
	d.ClickOn("Recent games")
	d.ClickOn("Review")
	d.ClickOn("Back (Alt+Left)")
	d.ClickOn("Recent games")
	screentest.RequireText(t, d, "with help")
}

func TestDatesAreAsBriefAsTheDayAllows(t *testing.T) {
	d := screentest.AfterThreeGames(t)
	played := d.Store().Profile("").Recent()[0].Played.In(d.Root.Now().Location())
	d.ClickOn("Recent games")
	for days, want := range []string{
		0:   played.Format("Today, 15:04"),
		1:   played.Format("Yesterday, 15:04"),
		400: played.Format("2 Jan 2006"),
	} {
		if want == "" {
			continue
		}
		d.Root.Advance(played.AddDate(0, 0, days))
		if screentest.ListOf(d).Row(0).Detail != want {
			t.Errorf("after %d days: got %q, want %q", days, screentest.ListOf(d).Row(0).Detail, want)
		}
	}
}

func TestAGameGivenUpComesBackToItsCardByPlayAndNotByReview(t *testing.T) {
	for button, want := range map[string]string{"Review": "321", "Resume": "211"} {
		d := screentest.RunIn(t, t.TempDir(), "hanoi discs=3")
		d.Type("12")
		d.Press(widget.KeyF2)
		d.Type("1312")
		d.App.ShowLauncher()
		d.ClickOn("Recent games")
		d.Press(widget.KeyDown)
		d.ClickOn(button)
		if err := d.OpenCode("hanoi"); err != nil {
			t.Fatal(err)
		}
		screentest.RequireBoard(t, d, want)
	}
}
