package review_test

import (
	"image"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// smallWindows are the smallest that there is, and the one with the narrowest footer.
var smallWindows = []image.Point{{550, 340}, {683, 384}}

// betweenBeginners is a whole game of weak play, which is the same on every machine.
func betweenBeginners(t *testing.T, g *scene.Game) *game.Playthrough {
	t.Helper()
	play := playtest.Begin(t, string(g.ID)+" seed=1", "")
	random := game.NewRandom(2)
	for play.Result() == game.Playing {
		budget := game.Budget{Strength: game.Beginner, Seed: random.Uint64()}
		advice, err := g.Advise(t.Context(), play.Current(), budget)
		if err != nil {
			t.Fatal(err)
		}
		play = grading.After(play, advice.Line[0])
	}
	return play
}

func TestEveryGameForTwoHasReasonsAndMomentsThatComeBackAsDrills(t *testing.T) {
	for _, g := range catalog.Games() {
		if g.Players() != 2 {
			continue
		}
		t.Run(string(g.ID), func(t *testing.T) {
			d := screentest.New(t)
			play := betweenBeginners(t, g)
			// A game that is solved by a table builds it here, and not in the few milliseconds that a test thinks.
			if _, err := g.Advise(t.Context(), play.Step(play.Place()-1).State, game.Budget{}); err != nil {
				t.Fatal(err)
			}
			review := grading.New(play)
			d.App.ResumeReview(review, 0, d.App.ShowLauncher)
			d.Wait(0)
			moments := review.Moments()
			kept := d.App.Sitting.Profile().Drilling(g.ID).Mistakes
			if len(moments) == 0 || len(kept) != len(moments) {
				t.Fatalf("the moments are %v, and %d are kept", moments, len(kept))
			}
			solveMoments(t, d, review)
			checkReasons(t, d, review)
		})
	}
}

// solveMoments plays the coach's move at each of the moments.
func solveMoments(t *testing.T, d *driver.Driver, review *grading.Review) {
	t.Helper()
	d.Press(widget.KeyF3)
	for _, number := range review.Moments() {
		d.Wait(0)
		for _, place := range driver.First[scene.Scene](d).Route(review.Findings[number-1].Best) {
			d.Click(place)
			d.Wait(time.Second / 3) // not a double click
		}
		d.Wait(time.Minute)
		screentest.RequireText(t, d, "Solved!")
		d.Press(widget.KeyEnter)
	}
}

// checkReasons looks at each mistake, in every language and in small windows.
func checkReasons(t *testing.T, d *driver.Driver, review *grading.Review) {
	t.Helper()
	for _, language := range locale.Languages() {
		d.SetLanguage(language)
		for number := range review.Findings {
			if review.Grade(number) == grading.Fine {
				continue
			}
			reason := review.Findings[number-1].Fault.Text
			if reason.Empty() {
				t.Fatalf("move %d has no reason", number)
			}
			d.App.ResumeReview(review, number, d.App.ShowLauncher)
			screentest.RequireText(t, d, d.App.Sentence(reason))
			for _, d.Size = range smallWindows {
				for _, fault := range d.Faults() {
					t.Errorf("%s, move %d, at %v: %s", language, number, d.Size, fault)
				}
			}
		}
	}
}
