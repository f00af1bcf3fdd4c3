package app_test

import (
	"bytes"
	"image"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func TestTheBoardGetsItsKeysAfterAButtonWasPressed(t *testing.T) {
	d := open(t, "hanoi discs=3")
	pressNamed(t, d, "Hint")
	d.Type("12")
	requireBoard(t, d, "211")
}

func TestAHintTakesTheCursorWithIt(t *testing.T) {
	d := open(t, "queens size=4")
	d.Press(widget.KeyF3)
	d.Wait(0)
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyF3)
	d.Wait(0)
	if d.Press(widget.KeyEnter); strings.Count(d.App.Playing().Current().Board(), "Q") != 2 {
		t.Errorf("the board is %s", d.App.Playing().Current().Board())
	}
}

func TestARemovalOpensOnCancelAndTheArrowsReachTheOtherButton(t *testing.T) {
	d := runIn(t, "", "hanoi")
	d.Type("12")
	d.App.OpenLauncher()
	d.ClickOn("Recent games")
	kept := d.App.Store().Profile("").Recent
	d.Press(widget.KeyDelete)
	if d.Press(widget.KeyEnter); len(kept()) != 1 {
		t.Fatal("Enter alone removed the game")
	}
	d.Press(widget.KeyDelete)
	d.Press(widget.KeyLeft)
	if d.Press(widget.KeyEnter); len(kept()) != 0 {
		t.Error("Left did not lead to Remove")
	}
}

func TestAReviewWithNoBadMoveSaysSo(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type("12132312313212")
	d.ClickOn("Review")
	d.Wait(0)
	requireText(t, d, "The coach found no mistake.")
}

func TestSaveAsFollowsATypedFolder(t *testing.T) {
	d, folder := open(t, "hanoi"), t.TempDir()
	d.Press('s', widget.Control)
	location := driver.First[*widget.TextField](d)
	location.SetText(filepath.Join(folder, "nowhere"))
	d.ClickOn("Save")
	requireText(t, d, "There is no such folder.")
	location.SetText(folder)
	d.ClickOn("Save")
	if _, err := savefile.Read(filepath.Join(folder, "Towers of Hanoi.parlour")); err != nil {
		t.Error(err)
	}
}

func TestAHintTakesTheCursorToTheFirstWhoMustCross(t *testing.T) {
	for _, id := range []string{"river", "bridge"} {
		d := open(t, id)
		board := driver.First[scene.Scene](d)
		d.Press(widget.KeyF3)
		d.Wait(0)
		advice, _ := coach.Ask(t.Context(), d.App.Playing(), time.Second, game.Budget{})
		if want := board.Route(advice.Line[0])[0]; cursorOf(board) != want {
			t.Errorf("%s: the cursor is at %v, not %v", id, cursorOf(board), want)
		}
	}
}

func TestPIsALetterInHangmanEvenAfterAButton(t *testing.T) {
	d := open(t, "hangman word=apple")
	pressNamed(t, d, "Hint")
	d.Wait(0)
	d.Type("p")
	d.Press(widget.KeyEnter)
	if board := d.App.Playing().Current().Board(); !strings.Contains(board, "PP") {
		t.Errorf("the board is %s", board)
	}
}

func TestADemonstrationAfterAWinEndsOnAKeyAndGivesTheBannerTheFocus(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type(hanoiWin)
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	d.Wait(time.Second)
	requireText(t, d, "Any key or click ends it.")
	d.Press('x')
	d.Wait(time.Second / 10)
	d.Press(widget.KeyEnter)
	requireBoard(t, d, "111")
}

func TestAWinAfterShowMeIsNotCalledThePlayersOwn(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.ClickOn("Show me")
	d.Wait(10 * time.Second)
	requireText(t, d, "The solution was shown")
	d.ClickOn("Review")
	d.Press(widget.KeyLeft, widget.Alt)
	requireText(t, d, "The solution was shown")
}

func TestTheShortcutThatEndsADemonstrationInMidGameDoesNothingElse(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type("12")
	d.Press(widget.KeyF1)
	d.ClickOn("Watch a demonstration")
	d.Press('z', widget.Control)
	d.Wait(0)
	requireBoard(t, d, "211")
	d.Press('z', widget.Control)
	requireBoard(t, d, "111")
}

func TestTheArrowsMoveAmongTheCardsOfALauncherThatScrolls(t *testing.T) {
	d := runIn(t, "", "")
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
	d := runIn(t, "", "")
	d.Type("queens")
	d.Press(widget.KeyLeft, widget.Alt)
	requireText(t, d, "Towers of Hanoi")
}

func TestHangmansLetterKeysAndHintAreReachedByKeyboard(t *testing.T) {
	d := open(t, "hangman word=abc")
	for _, key := range []widget.Key{widget.KeyUp, widget.KeyRight, widget.KeyEnter} {
		d.Press(key)
	}
	requireBoard(t, d, "_B_")
	enter(d, "c")
	requireBoard(t, d, "_BC")
	d.Press(widget.KeyF3)
	d.Wait(0)
	if d.Press(widget.KeyEnter); d.App.Playing().Place() != 3 {
		t.Error("Enter did not take the hint")
	}
}

func TestAnArrowLeavesTheFocusOnTheButtonsOfShowMe(t *testing.T) {
	d := open(t, "hanoi discs=3")
	pressNamed(t, d, "Show me")
	d.Press(widget.KeyLeft)
	if focused, _ := d.Root.FocusedElement().(*widget.Button); focused == nil || focused.Text != "Stop" {
		t.Errorf("the focus is on %T", d.Root.FocusedElement())
	}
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
		d := runIn(t, "", "")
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

func TestControlPlusEnlargesOnAHungarianKeyboard(t *testing.T) {
	d := runIn(t, "", "")
	if d.Press('3', widget.Control, widget.Shift); d.Zoom != 1.25 {
		t.Errorf("the size is %v", d.Zoom)
	}
}

func TestEnterPlaysAHintThatWasAskedForFromThePanel(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type("12")
	d.Wait(time.Second)
	d.Press(widget.KeyTab)
	d.Press(widget.KeyF3)
	d.Wait(0)
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyEnter)
	if moves := movesMade(d); moves != "1213" {
		t.Errorf("the moves are %q", moves)
	}
}

func TestGoingBackGivesTheKeysToTheBoard(t *testing.T) {
	d := open(t, "picnic speed=calm board=......</##.####/##.####/##....o/......./......./.......")
	for range 4 {
		d.Press(widget.KeySpace)
		d.Wait(time.Second)
	}
	pressNamed(t, d, d.App.Words().Text("coach.goBack"))
	d.Wait(0)
	if !driver.First[scene.Scene](d).Base().Focused() {
		t.Errorf("the focus is on %T", d.Root.FocusedElement())
	}
}

func TestAHintThatCannotBeGivenLeavesTheFocusAlone(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type(hanoiWin)
	d.Wait(2 * time.Second)
	d.Press(widget.KeyF3)
	d.Press(widget.KeyEnter)
	requireBoard(t, d, "111")
}

func TestABoardThatTakesNoMoveStillShowsTheFocus(t *testing.T) {
	for code, keys := range map[string]string{"hanoi discs=3": hanoiWin, "pykkari mode=watch": ""} {
		d := open(t, code)
		d.Type(keys)
		d.Wait(10 * time.Second)
		board := driver.First[scene.Scene](d).Base()
		look := func(focused *widget.Widget) []byte {
			d.Press(widget.KeyF4) // any key makes the focus show
			focused.Focus()
			return d.Frame().Image().Pix[:d.Size.X*4*int(board.Bounds().Center().Y)]
		}
		if bytes.Equal(look(board), look(driver.First[*widget.TextField](d).Base())) {
			t.Errorf("%s looks the same with the focus as without", code)
		}
	}
}
