package app_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/daily"
	"parlour/cmd/suite/internal/driver"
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
