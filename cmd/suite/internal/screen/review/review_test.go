package review_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestReviewMarksAMistakeAndTriesAgainFromIt(t *testing.T) {
	d := screentest.New(t)
	d.OpenGame(playtest.Begin(t, "hanoi discs=3", "12 13 21 13 12 31 32 12"))
	d.ClickOn("Review")
	d.Wait(0)
	for range 3 {
		d.Press(widget.KeyDown)
	}
	d.Press(widget.KeyF4)
	screentest.RequireText(t, d, "Move 3, “2 → 1”, was a mistake.")
	screentest.RequireText(t, d, "“2 → 3” was better")
	d.ClickOn("Try again from here")
	screentest.RequireBoard(t, d, "231")
	d.Type("2312313212")
	screentest.RequireText(t, d, "With help")
}

func TestAReviewWithNoBadMoveSaysSo(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.Type("12132312313212")
	d.ClickOn("Review")
	d.Wait(0)
	screentest.RequireText(t, d, "The coach found no mistake.")
}

func TestTheRobotsOwnProgramIsReplayedAndNotGraded(t *testing.T) {
	d := screentest.Open(t, "pykkari width=5 height=5")
	d.Wait(time.Minute)
	d.ClickOn("Review")
	d.Wait(0)
	list := screentest.ListOf(d)
	for number := range list.Count {
		if row := list.Row(number); row.Detail != "" {
			t.Errorf("got %+v", row)
		}
	}
}
