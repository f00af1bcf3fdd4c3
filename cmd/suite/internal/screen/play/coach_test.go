package play_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/driver"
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

// askForMove takes both steps of a hint.
func askForMove(d *driver.Driver) {
	d.Press(widget.KeyF3)
	d.Press(widget.KeyF3)
	d.Wait(0)
}

func TestAHintGivesTheIdeaAndThenTheMove(t *testing.T) {
	for _, g := range catalog.Games() {
		d := screentest.Open(t, string(g.ID))
		open := d.App.Sitting.Game()
		if !open.View().CanAdvise {
			continue
		}
		d.Press(widget.KeyF3)
		d.Wait(0)
		idea := open.View()
		if idea.Hint != "" || idea.Play.Help&game.UsedHint == 0 {
			t.Errorf("%s: the first step gives the move %q, with the help %v", g.ID, idea.Hint, idea.Play.Help)
		}
		screentest.RequireText(t, d, d.App.Sitting.Words().Say(idea.Reason.Text))
		d.Press(widget.KeyF3)
		if open.View().Hint != idea.Reason.Line[0] {
			t.Errorf("%s: the second step gives %q, not %q", g.ID, open.View().Hint, idea.Reason.Line[0])
		}
	}
}

func TestAnIdeaStaysWhileItIsFollowed(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=4")
	open := d.App.Sitting.Game()
	askForMove(d)
	idea := open.View().Reason
	byMouse(t, d, idea.Line[0])
	if open.View().Reason.Kind != idea.Kind || open.View().Hint != "" {
		t.Errorf("after its first move the idea is %+v, and the hint %q", open.View().Reason, open.View().Hint)
	}
	d.Press('z', widget.Control)
	if !open.View().Reason.Text.Empty() {
		t.Error("the idea outlasts an undo")
	}
}

func TestAMethodIsNarratedToTheEnd(t *testing.T) {
	d := screentest.Open(t, "slide size=3 seed=4")
	open := d.App.Sitting.Game()
	d.ClickOn("Show me")
	d.ClickOn("The method, explained")
	told := map[game.ReasonKind]bool{}
	for range 1000 {
		d.Wait(time.Second / 2)
		if open.View().Phase.IsShowing() {
			screentest.RequireText(t, d, d.App.Sitting.Words().Say(open.View().Reason.Text))
			told[open.View().Reason.Kind] = true
		}
	}
	if d.Playing().Result() != game.Won || len(told) < 3 {
		t.Errorf("the result is %v, after the stages %v", d.Playing().Result(), told)
	}
}
