package drill_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/screen/drill"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// longEnough is pretend time for all the moves that can follow one of the player's.
const longEnough = 3 * time.Minute

// session is the app at a given drill, with what that has reported.
type session struct {
	*driver.Driver
	reports []string
}

func open(t *testing.T, id game.ID, level int) *session {
	t.Helper()
	s := &session{Driver: screentest.New(t)}
	s.App.Sitting.ThinkingTime = 200 * time.Millisecond
	s.App.ShowDrill(ui.DrillTask{
		Code:     game.Code{Game: id},
		Level:    level,
		Seed:     1,
		Heading:  game.Verbatim("Step 1"),
		Idea:     game.Verbatim("Look ahead."),
		OnSolved: func(stars int, helped bool) { s.reports = append(s.reports, fmt.Sprint(stars, helped)) },
		Next:     func() { s.reports = append(s.reports, "next") },
		Back:     func() { s.reports = append(s.reports, "back") },
	})
	s.Wait(0)
	screentest.RequireText(t, s.Driver, "Look ahead.")
	return s
}

func (s *session) requireReports(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(s.reports, want) {
		t.Fatalf("the drill reported %q, want %q; on screen is %q", s.reports, want, s.Texts())
	}
}

func viewOf(d *driver.Driver) exercise.View { return driver.First[*drill.Screen](d).View() }

func click(d *driver.Driver, move game.Move) {
	for _, place := range driver.First[scene.Scene](d).Route(move) {
		d.Click(place)
		d.Wait(time.Second / 3) // not a double click
	}
	d.Wait(longEnough)
}

// wrongMove is a first move other than the answer.
func wrongMove(d *driver.Driver) game.Move {
	set := viewOf(d).Exercise
	return slices.DeleteFunc(set.Play.Current().Moves(), func(move game.Move) bool { return move == set.Answer })[0]
}

// checkSmallWindows looks for faults in the smallest window and the one with the narrowest footer, in a long language.
func checkSmallWindows(t *testing.T, d *driver.Driver) {
	t.Helper()
	usual := d.Size
	d.SetLanguage("ro")
	for _, d.Size = range []image.Point{{550, 340}, {683, 384}} {
		for _, fault := range d.Faults() {
			t.Errorf("at %v: %s", d.Size, fault)
		}
	}
	d.Size = usual
	d.SetLanguage("en")
	d.Frame()
}

// followHints plays an exercise to its end by the coach's moves.
func followHints(t *testing.T, d *driver.Driver) {
	t.Helper()
	for viewOf(d).Phase == exercise.Asking {
		d.Press(widget.KeyF3)
		idea := viewOf(d)
		if idea.Reason.Text.Empty() || idea.Hint != "" {
			t.Fatalf("the first hint is %+v, with the move %q", idea.Reason, idea.Hint)
		}
		screentest.RequireText(t, d, "How?")
		checkSmallWindows(t, d)
		d.Press(widget.KeyF3)
		click(d, viewOf(d).Hint)
	}
}

func TestEveryGamesDrillsAreRefutedAndPlayedOutToTheWin(t *testing.T) {
	for _, g := range catalog.Games() {
		for level := 1; level <= game.DrillLevels && g.Players() == 2; level++ {
			t.Run(fmt.Sprint(g.ID, level), func(t *testing.T) { playOut(t, open(t, g.ID, level)) })
		}
	}
}

func playOut(t *testing.T, s *session) {
	set := viewOf(s.Driver).Exercise
	click(s.Driver, wrongMove(s.Driver))
	refuted := viewOf(s.Driver)
	if refuted.Phase != exercise.Refuted || refuted.Play.Current().Turn() == set.Player().Other() {
		t.Fatalf("a wrong move is not answered: %+v", refuted)
	}
	screentest.RequireText(t, s.Driver, s.App.Sentence(refuted.Reason.Text))
	checkSmallWindows(t, s.Driver)
	s.Press(widget.KeyEnter)
	if viewOf(s.Driver).Play.Current().Board() != set.Play.Current().Board() {
		t.Fatal("the position has not come back")
	}

	followHints(t, s.Driver)
	end := viewOf(s.Driver)
	if end.Play.Result().Winner() != set.Player() || set.Within > 0 && end.MovesLeft != 1 {
		t.Fatalf("the drill ends as %v, with %d moves left", end.Play.Result(), end.MovesLeft)
	}
	if strings.Contains(strings.Join(s.Texts(), " "), "Now win") {
		t.Error("it asks for a win after the end")
	}
	s.Press(widget.KeyEnter)
	s.requireReports(t, "1 true", "next")
}

func TestStarsGoByTheTries(t *testing.T) {
	for wrongMoves, want := range []string{"3 false", "2 false", "1 false"} {
		s := open(t, "breakthrough", 1)
		for range wrongMoves {
			click(s.Driver, wrongMove(s.Driver))
			s.ClickOn("Try again")
		}
		screentest.RequireText(t, s.Driver, "Win in 1 move.")
		click(s.Driver, viewOf(s.Driver).Exercise.Answer)
		screentest.RequireText(t, s.Driver, "Next step")
		s.requireReports(t, want)
	}
}

func TestAShownAnswerIsPlayedOutAndSolvesNothing(t *testing.T) {
	s := open(t, "breakthrough", 2)
	s.Press(widget.KeyF4)
	s.Wait(longEnough)
	end := viewOf(s.Driver)
	if end.Play.Result().Winner() != end.Exercise.Player() {
		t.Errorf("the answer ends as %v", end.Play.Result())
	}
	s.Press(widget.KeyEnter)
	s.requireReports(t, "back")
}

func TestAChangeOfLanguageKeepsTheAttempt(t *testing.T) {
	s := open(t, "breakthrough", 1)
	click(s.Driver, wrongMove(s.Driver))
	s.SetLanguage("hu")
	s.App.Rebuild()
	s.ClickOn("Próbáld újra")
	click(s.Driver, viewOf(s.Driver).Exercise.Answer)
	s.requireReports(t, "2 false")
}

func TestEscapeQuitsAtOnce(t *testing.T) {
	s := open(t, "breakthrough", 1)
	s.Press(widget.KeyEscape)
	if !s.Closed {
		t.Error("the window is open")
	}
}

func TestEndlessDrillsRiseWithThePlayerAndCanBePicked(t *testing.T) {
	d := screentest.New(t)
	d.App.ShowDrills("breakthrough")
	for range exercise.StreakToRise {
		d.Wait(0)
		screentest.RequireText(t, d, "Win in 1 move.")
		click(d, viewOf(d).Exercise.Answer)
		d.Press(widget.KeyEnter)
	}
	d.Wait(0)
	screentest.RequireText(t, d, "Win in 2 moves.")

	driver.First[*widget.Selector](d).Focus()
	d.Press(widget.KeyRight)
	d.App.ShowDrills("breakthrough")
	d.Wait(0)
	screentest.RequireText(t, d, "Win in 3 moves.")
}

func TestAnOwnMistakeComesBackAmongTheDrillsUntilItIsSolved(t *testing.T) {
	d := screentest.New(t)
	profile := d.App.Sitting.Profile()
	profile.ChangeDrilling("boxes", func(drilling *store.Drilling) {
		drilling.Keep(store.Mistake{Code: "boxes size=3", Moves: "a1b1 a1a2 a2b2", Played: "c2c3", Better: "b1b2"})
	})
	d.App.ShowDrills("boxes")
	for range 2 {
		d.Wait(0)
		d.Press(widget.KeyF4)
		d.Press(widget.KeyEnter)
	}
	d.Wait(0)
	screentest.RequireText(t, d, "This position is from one of your own games.")
	click(d, "b1b2")
	screentest.RequireText(t, d, "Blue: 1")
	kept := profile.Drilling("boxes").Mistakes
	if len(kept) > 0 {
		t.Errorf("still kept: %v", kept)
	}
}

func TestAYoungPlayerHasNoLevelToPick(t *testing.T) {
	d := screentest.New(t)
	d.App.Sitting.SetYoung(true)
	d.App.ShowDrills("breakthrough")
	d.Wait(0)
	screentest.RequireText(t, d, "Hint")
	if screentest.Shows(d, "Level") {
		t.Error("the level is shown")
	}
}

func TestAGameWithNoDrillsSaysSo(t *testing.T) {
	d := screentest.New(t)
	d.App.ShowDrill(ui.DrillTask{Code: game.Code{Game: "hanoi"}, Level: 1, Back: d.App.ShowLauncher})
	d.Wait(0)
	d.Press(widget.KeyF3)
	screentest.RequireText(t, d, "This game has no drills.")
	screentest.RequireText(t, d, "Back")
}
