package sitting_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

const hanoiSolution = "12132312313212"

// bridgeDay is a date whose third challenge is a bridge.
var bridgeDay = time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC)

func beginErrand(t *testing.T, d *driver.Driver, e sitting.Errand) *sitting.Game {
	t.Helper()
	open, err := d.App.Sitting.BeginErrand(e).Now()
	if err != nil {
		t.Fatalf("%+v: %v", e, err)
	}
	d.App.ShowGame(open)
	d.Settle()
	return open
}

// followHints plays the open game to its end.
func followHints(t *testing.T, d *driver.Driver) {
	t.Helper()
	open := d.App.Sitting.Game()
	for open.View().Phase != match.Over {
		open.AskHint()
		open.AskHint()
		d.Settle()
		if err := open.Submit(open.View().Hint); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAStepEarnsStarsAndLeadsToTheNext(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=5")
	d.Press(widget.KeyF4)
	d.Press(widget.KeyEnter)
	d.Settle()
	screentest.RequireText(t, d, "Towers of Hanoi: step 1")
	screentest.RequireText(t, d, d.App.Words().Text("hanoi.ladder.largest"))
	d.Type(hanoiSolution)
	if score := d.App.Sitting.ScoreIn(sitting.Ladder("hanoi")[0]); score.Stars != 3 {
		t.Errorf("the step's score is %+v", score)
	}
	d.ClickOn("Next step")
	screentest.RequireBoard(t, d, "1111")
	d.App.ShowLauncher()
	screentest.RequireText(t, d, "1/8")
}

func TestAStepIsStillOneAfterEscOrARestart(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "")
	beginErrand(t, d, sitting.Ladder("hanoi")[0])
	d.Type("13")
	d.App.Sitting.Close()

	d = screentest.RunIn(t, folder, "hanoi")
	d.ClickOn("Restart this game")
	if step := d.App.Sitting.Game().Errand.Step; step != 1 {
		t.Errorf("the game is step %d", step)
	}
	d.Press(widget.KeyF2)
	if errand := d.App.Sitting.Game().Errand; errand.IsStep() {
		t.Errorf("a new game is %+v", errand)
	}
}

func TestEveryStepOfEveryLadderBegins(t *testing.T) {
	d := screentest.New(t)
	for _, g := range catalog.Games() {
		if len(g.Ladder) < 8 {
			t.Errorf("%s has %d steps", g.ID, len(g.Ladder))
		}
		for _, step := range sitting.Ladder(g.ID) {
			open, err := d.App.Sitting.BeginErrand(step).Now()
			if err != nil || open.View().Phase == match.Over {
				t.Errorf("%s %d: %v", g.ID, step.Step, err)
			}
		}
	}
}

func TestShowMeCompletesNoChallengeAndItCanBeTriedAgain(t *testing.T) {
	d := screentest.New(t)
	d.Root.Advance(bridgeDay)
	challenge := sitting.Challenges(bridgeDay)[2]
	beginErrand(t, d, challenge).ShowSolution(match.Shortest)
	d.Wait(time.Minute)
	if d.Playing().Result() != game.Won || d.App.Sitting.ScoreIn(challenge).Exists() {
		t.Fatalf("the game is %v, and the score %+v", d.Playing().Result(), d.App.Sitting.ScoreIn(challenge))
	}
	deal := d.Playing().Code.String()
	d.ClickOn("Play again")
	if d.Playing().Code.String() != deal {
		t.Fatalf("the second try is %s, not %s", d.Playing().Code, deal)
	}
	followHints(t, d)
	if score := d.App.Sitting.ScoreIn(challenge); !score.Exists() || !score.Helped {
		t.Errorf("the score is %+v", score)
	}
}

func TestAMissedDayCanBePlayedAndMendsTheStreak(t *testing.T) {
	d := screentest.New(t)
	today := bridgeDay.AddDate(0, 0, 3)
	d.Root.Advance(today)
	for _, daysAgo := range []int{1, 2, 4} { // as the release recorded them
		day := today.AddDate(0, 0, -daysAgo)
		challenge := store.ChallengeOf(day, sitting.Challenges(day)[0].Game)
		d.App.Sitting.Records().NoteChallenge(challenge, store.Score{Figure: 9, Unit: store.Moves})
	}
	d.App.ShowLauncher()
	d.ClickOn("2 days in a row")
	for range 3 {
		d.Press(widget.KeyLeft)
	}
	d.ClickOn("Bridge Crossing")
	followHints(t, d)
	d.App.ShowLauncher()
	screentest.RequireText(t, d, "4 days in a row")
}

func TestTheChallengesDrawOnEveryGame(t *testing.T) {
	d := screentest.New(t)
	seen := map[game.ID]bool{}
	for daysOn := range 40 {
		for _, challenge := range sitting.Challenges(bridgeDay.AddDate(0, 0, daysOn)) {
			if !seen[challenge.Game] && !challenge.IsDrill() {
				first := beginErrand(t, d, challenge).Playthrough().Code.String()
				other := beginErrand(t, screentest.New(t), challenge).Playthrough().Code.String()
				if first != other {
					t.Errorf("one challenge is both %s and %s", first, other)
				}
			}
			seen[challenge.Game] = true
		}
	}
	if len(seen) != len(catalog.Games()) {
		t.Errorf("only %v", seen)
	}
}
