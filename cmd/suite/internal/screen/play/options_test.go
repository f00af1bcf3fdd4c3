package play_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

func TestAnOptionActsAtOnceOnlyOnAnUntouchedBoard(t *testing.T) {
	d := screentest.Open(t, "hanoi")
	discs := driver.First[*widget.Selector](d)
	discs.Focus()
	d.Press(widget.KeyLeft)
	screentest.RequireBoard(t, d, "111")
	if !discs.Focused() {
		t.Fatal("the option lost the focus")
	}
	driver.First[scene.Scene](d).Base().Focus()
	d.Type("12")
	discs.Focus()
	d.Press(widget.KeyRight)
	screentest.RequireBoard(t, d, "211")
	screentest.RequireText(t, d, "Press New game")
	d.Press(widget.KeyEnter)
	screentest.RequireBoard(t, d, "11111")
}

func TestTheSpinnerShowsOnlyOnRequest(t *testing.T) {
	d := screentest.Open(t, "hanoi")
	if len(slices.Collect(driver.All[*widget.Spinner](d))) != 0 {
		t.Fatal("there are two controls for the discs")
	}
	driver.First[*widget.Selector](d).Focus()
	d.Press(widget.KeyEnd)
	d.Press(widget.KeyTab)
	d.Press(widget.KeyDown)
	screentest.RequireBoard(t, d, "1111")
}

func TestNewGameCanBeUndone(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type("1213")
	d.Press(widget.KeyF2)
	d.Press(widget.KeyF2)
	d.Press('z', widget.Control)
	screentest.RequireBoard(t, d, "231")
	d.Press('z', widget.Control)
	screentest.RequireBoard(t, d, "211")
	d.App.ShowLauncher()
	d.Press(widget.KeyEnter)
	screentest.RequireBoard(t, d, "211")
}

func TestNewGameKeepsAPastedLevelThatHasNoName(t *testing.T) {
	larger := "..o..../" + strings.Repeat("......./", 5) + "......#"
	for _, board := range []string{"..o../...../...../...../....#", larger} {
		d := screentest.RunIn(t, "", "")
		d.Clipboard = "picnic board=" + board
		d.Press('v', widget.Control)
		d.Press(widget.KeyF2)
		if got := d.Playing().Code.Values[game.BoardKey]; got != board {
			t.Errorf("got %s, want %s", got, board)
		}
	}
}

func TestNothingMovesWhenAGameEnds(t *testing.T) {
	for _, size := range []image.Point{{1100, 760}, {800, 600}, {683, 384}} {
		for _, g := range catalog.Games() {
			d := screentest.New(t)
			d.Size = size
			places := func(play *game.Playthrough) [2]paint.Rect {
				d.OpenGame(play)
				d.Wait(0)
				areas := [2]paint.Rect{driver.First[scene.Scene](d).Base().Bounds()}
				for selector := range driver.All[*widget.Selector](d) {
					areas[1] = selector.Bounds()
				}
				return areas
			}
			won := demo.Won(t.Context(), catalog.Sample(g))
			before := places(game.NewPlaythrough(won.Opening))
			won.Seek(won.Length())
			if after := places(won); after != before {
				t.Errorf("%s at %v: the board and the last option go from %v to %v", g.ID, size, before, after)
			}
		}
	}
}

func TestUndoingAQueenCountsAsAMove(t *testing.T) {
	d := screentest.Open(t, "queens size=4")
	d.Press(widget.KeyEnter)
	d.Press('z', widget.Control)
	screentest.RequireBoard(t, d, "..../..../..../....")
	if moves := d.Playing().Step(d.Playing().Place()).Moves; moves != 2 {
		t.Errorf("%d moves are counted", moves)
	}
}

func TestTheFirstDialogSaysWhatEscDoes(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.App.Introduces = true
	for _, want := range []bool{true, false} {
		d.Press(widget.KeyF1)
		if got := strings.Contains(strings.Join(d.Texts(), " "), "Esc quits Parlour"); got != want {
			t.Errorf("it is said: %v, want %v", got, want)
		}
		d.ClickOn("Close")
	}
}

func TestAYoungPlayerStartsEveryGameSmallAndSeesNoCodes(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.ClickOn("Settings")
	d.ClickOn("Young player: small boards, large type, pictures")
	d.ClickOn("Close")
	if d.Zoom <= 1 {
		t.Errorf("the size is %v", d.Zoom)
	}
	for _, g := range catalog.Games() {
		if err := d.OpenCode(string(g.ID)); err != nil {
			t.Fatal(err)
		}
		d.Wait(time.Second)
		play := d.Playing()
		young, _ := game.ParseCode(string(g.ID) + " " + g.Young)
		for key, value := range young.Values {
			option, _ := g.Option(key)
			if option.Kind != game.Deal && !strings.EqualFold(play.Settings.Values[key], value) {
				t.Errorf("%s starts as %s", young, play.Settings)
			}
		}
		if g.Players() == 2 && play.Seats[1].Strength != game.Beginner || play.Timed() && g.ID != "maze" {
			t.Errorf("%s is played against %v", play.Settings, play.Seats)
		}
		if word := []rune(play.Code.Values["word"]); len(word) > 5 {
			t.Errorf("the word is %s", string(word))
		}
		for button := range driver.All[*widget.Button](d) {
			if button.Icon == nil && button.Text != "" && g.ID != "hangman" {
				t.Errorf("%s: %q has no picture", g.ID, button.Text)
			}
		}
		d.Press(widget.KeyF10)
		if texts := strings.Join(d.Texts(), " "); strings.Contains(texts, "Ctrl") {
			t.Errorf("%s: the menu has %s", g.ID, texts)
		}
	}
}
