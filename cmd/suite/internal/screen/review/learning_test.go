package review_test

import (
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// twoMistakes solves three discs, and wastes its first and its fifth move.
const twoMistakes = "13 32 13 23 31 13 12 31 32 12"

func openReview(t *testing.T, code, moves string) *driver.Driver {
	t.Helper()
	d := screentest.New(t)
	d.App.Sitting.ThinkingTime = time.Minute // these games are solved long before
	d.App.ShowReview(playtest.Begin(t, code, moves), d.App.ShowLauncher)
	d.Wait(0)
	return d
}

// answer types a move, and waits for what follows it.
func answer(d *driver.Driver, keys string) {
	d.Type(keys)
	d.Wait(5 * time.Second)
}

func requireHidden(t *testing.T, d *driver.Driver) {
	t.Helper()
	screentest.RequireText(t, d, "was a mistake. Can you find a better move?")
	if strings.Contains(strings.Join(d.Texts(), " "), "was better") {
		t.Fatalf("the answer is on screen: %q", d.Texts())
	}
}

func TestTheDecidingMomentsAreOfferedOneByOne(t *testing.T) {
	d := openReview(t, "hanoi discs=3", twoMistakes)
	screentest.RequireText(t, d, "2 moments decided this game.")
	d.ClickOn("Find a better move")
	d.Wait(0)
	screentest.RequireText(t, d, "Find a better move than “1 → 3”.")
	answer(d, "13")
	screentest.RequireText(t, d, "Try again")
	d.Press(widget.KeyEnter)
	answer(d, "12")
	screentest.RequireText(t, d, "Solved!")
	d.Press(widget.KeyEnter)
	d.Wait(0)
	answer(d, "12")
	screentest.RequireText(t, d, "Solved!")

	d.Press(widget.KeyEnter)
	if d.App.Busy() {
		t.Error("the game is analysed again")
	}
	screentest.RequireText(t, d, "Move 5, “3 → 1”, was a mistake.")
	screentest.RequireText(t, d, "“1 → 2” was better.")
}

func TestAMomentStaysHiddenUntilItIsTriedOrAskedFor(t *testing.T) {
	d := openReview(t, "hanoi discs=3", twoMistakes)
	d.Press(widget.KeyDown)
	requireHidden(t, d)
	d.Press(widget.KeyF3)
	d.Wait(0)
	d.Press(widget.KeyLeft, widget.Alt)
	requireHidden(t, d)
	d.ClickOn("Show the answer (F4)")
	screentest.RequireText(t, d, "“1 → 2” was better.")
	d.Press(widget.KeyUp)
	screentest.RequireText(t, d, "1 moment decided this game.")
}

func TestAnyMoveThatIsAsGoodIsAccepted(t *testing.T) {
	// Five queens can be finished from a1 in two ways, and each of these squares belongs to one.
	for _, move := range []game.Move{"c2", "d2", "b3", "b4"} {
		d := openReview(t, "queens size=5", "a1 e2")
		d.Press(widget.KeyF3)
		d.Wait(0)
		d.Click(driver.First[scene.Scene](d).Route(move)[0])
		d.Wait(5 * time.Second)
		screentest.RequireText(t, d, "Solved!")
	}
}
