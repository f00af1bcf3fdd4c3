package play_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func TestAHintPutsDownThePieceInHand(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type("131")
	askForMove(d)
	d.Type("32")
	screentest.RequireBoard(t, d, "211")
}

func TestTheBoardGetsItsKeysAfterAButtonWasPressed(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	screentest.PressNamed(t, d, "Hint")
	d.Type("12")
	screentest.RequireBoard(t, d, "211")
}

func TestAHintTakesTheCursorWithIt(t *testing.T) {
	d := screentest.Open(t, "queens size=4")
	askForMove(d)
	d.Press(widget.KeyEnter)
	askForMove(d)
	d.Press(widget.KeyEnter)
	if strings.Count(d.Playing().Current().Board(), "Q") != 2 {
		t.Errorf("the board is %s", d.Playing().Current().Board())
	}
}

func TestAHintTakesTheCursorToTheFirstWhoMustCross(t *testing.T) {
	for _, id := range []string{"river", "bridge"} {
		d := screentest.Open(t, id)
		board := driver.First[scene.Scene](d)
		askForMove(d)
		advice, _ := coach.Ask(t.Context(), d.Playing(), time.Second, game.Budget{})
		if want := board.Route(advice.Line[0])[0]; cursorOf(board) != want {
			t.Errorf("%s: the cursor is at %v, not %v", id, cursorOf(board), want)
		}
	}
}

func TestPIsALetterInHangmanEvenAfterAButton(t *testing.T) {
	d := screentest.Open(t, "hangman word=apple")
	screentest.PressNamed(t, d, "Hint")
	d.Wait(0)
	d.Type("p")
	d.Press(widget.KeyEnter)
	if board := d.Playing().Current().Board(); !strings.Contains(board, "PP") {
		t.Errorf("the board is %s", board)
	}
}

func TestHangmansLetterKeysAndHintAreReachedByKeyboard(t *testing.T) {
	d := screentest.Open(t, "hangman word=abc")
	for _, key := range []widget.Key{widget.KeyUp, widget.KeyRight, widget.KeyEnter} {
		d.Press(key)
	}
	screentest.RequireBoard(t, d, "_B_")
	screentest.Enter(d, "c")
	screentest.RequireBoard(t, d, "_BC")
	askForMove(d)
	d.Press(widget.KeyEnter)
	if d.Playing().Place() != 3 {
		t.Error("Enter did not take the hint")
	}
}

func TestAnArrowLeavesTheFocusOnTheButtonsOfShowMe(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	screentest.PressNamed(t, d, "Show me")
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyLeft)
	if focused, _ := d.Root.FocusedElement().(*widget.Button); focused == nil || focused.Text != "Stop" {
		t.Errorf("the focus is on %T", d.Root.FocusedElement())
	}
}

func TestEnterPlaysAHintThatWasAskedForFromThePanel(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type("12")
	d.Wait(time.Second)
	d.Press(widget.KeyTab)
	askForMove(d)
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyEnter)
	if moves := movesMade(d); moves != "1213" {
		t.Errorf("the moves are %q", moves)
	}
}

func TestGoingBackGivesTheKeysToTheBoard(t *testing.T) {
	d := screentest.Open(t, "picnic speed=calm board=......</##.####/##.####/##....o/......./......./.......")
	for range 4 {
		d.Press(widget.KeySpace)
		d.Wait(time.Second)
	}
	screentest.PressNamed(t, d, d.App.Words().Text("coach.goBack"))
	d.Wait(0)
	if !driver.First[scene.Scene](d).Base().Focused() {
		t.Errorf("the focus is on %T", d.Root.FocusedElement())
	}
}

func TestAHintThatCannotBeGivenLeavesTheFocusAlone(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type(screentest.HanoiWin)
	d.Wait(2 * time.Second)
	askForMove(d)
	d.Press(widget.KeyEnter)
	screentest.RequireBoard(t, d, "111")
}

func TestABoardThatTakesNoMoveStillShowsTheFocus(t *testing.T) {
	for code, keys := range map[string]string{"hanoi discs=3": screentest.HanoiWin, "pykkari mode=watch": ""} {
		d := screentest.Open(t, code)
		d.Type(keys)
		d.Wait(10 * time.Second)
		board := driver.First[scene.Scene](d).Base()
		look := func(focused *widget.Widget) []byte {
			d.Press(widget.KeyF5) // any key makes the focus show
			focused.Focus()
			return d.Frame().Image().Pix[:d.Size.X*4*int(board.Bounds().Center().Y)]
		}
		if bytes.Equal(look(board), look(driver.First[*widget.Selector](d).Base())) {
			t.Errorf("%s looks the same with the focus as without", code)
		}
	}
}

func TestGuessingAsOneTypesIsRemembered(t *testing.T) {
	d := screentest.Open(t, "hangman word=cat")
	d.ClickOn("Guess as I type")
	d.Type("a")
	screentest.RequireBoard(t, d, "_A_")
	d.ClickOn("Restart this game")
	d.Type("t")
	screentest.RequireBoard(t, d, "__T")
}
