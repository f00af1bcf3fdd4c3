package play_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

func TestTheComputerAnswersInEveryGameForTwo(t *testing.T) {
	for _, g := range catalog.Games() {
		if g.Players() != 2 {
			continue
		}
		d := screentest.Open(t, string(g.ID)+" seed=1")
		play := d.Playing()
		for play.Current().Turn() == game.First {
			byMouse(t, d, play.Current().Moves()[0])
		}
		own := play.Place()
		d.Wait(10 * time.Second)
		if play.Place() == own || play.Current().Turn() != game.First {
			t.Errorf("%s: no answer; the screen says %q", g.ID, d.Texts())
		}
		d.Press('z', widget.Control)
		if play.Place() != own-1 {
			t.Errorf("%s: undo went to move %d, want %d", g.ID, play.Place(), own-1)
		}
	}
}

func TestAnUnsolvablePartySaysSoAtTheStart(t *testing.T) {
	screentest.RequireText(t, screentest.Open(t, "river people=4 boat=2"), "no solution")
}
