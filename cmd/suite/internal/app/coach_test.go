package app_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/widget"
)

func TestTheComputerAnswersInEveryGameForTwo(t *testing.T) {
	for _, g := range catalog.Games() {
		if g.Players() != 2 {
			continue
		}
		d := open(t, string(g.ID)+" seed=1")
		play := d.App.Playing()
		for play.Current().Turn() == game.First {
			byMouse(t, d, play.Current().Moves()[0])
		}
		own := play.Place()
		if d.Wait(10 * time.Second); play.Place() == own || play.Current().Turn() != game.First {
			t.Errorf("%s: no answer; the screen says %q", g.ID, d.Texts())
		}
		if d.Press('z', widget.Control); play.Place() != own-1 {
			t.Errorf("%s: undo went to move %d, want %d", g.ID, play.Place(), own-1)
		}
	}
}

func TestReviewMarksAMistakeAndTriesAgainFromIt(t *testing.T) {
	d := newDriver(t)
	d.App.OpenGame(playtest.Begin(t, "hanoi discs=3", "12 13 21 13 12 31 32 12"))
	d.ClickOn("Review")
	d.Wait(0)
	for range 3 {
		d.Press(widget.KeyDown)
	}
	requireText(t, d, "Move 3, “2 → 1”, was a mistake. “2 → 3” was better")
	d.ClickOn("Try again from here")
	requireBoard(t, d, "231")
	d.Type("2312313212")
	requireText(t, d, "With help")
}

func TestAnUnsolvablePartySaysSoAtTheStart(t *testing.T) {
	requireText(t, open(t, "river people=4 boat=2"), "no solution")
}
