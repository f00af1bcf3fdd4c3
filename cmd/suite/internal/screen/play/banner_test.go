package play_test

import (
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/levels"
	"parlour/widget"
)

// decided returns a finished game against easy.
func decided(t *testing.T, winner game.Player) *game.Playthrough {
	t.Helper()
	for random := game.NewRandom(1); ; {
		play, err := catalog.BeginText("fours size=3", nil)
		for err == nil && play.Current().Result() == game.Playing {
			moves := play.Current().Moves()
			err = play.Play(moves[random.Below(len(moves))])
		}
		if err != nil {
			t.Fatal(err)
		}
		play.Seats[1] = (game.Seat{Computer: true, Strength: game.Easy})
		if play.Current().Result().Winner() == winner {
			return play
		}
	}
}

func TestRecordsOnTheBanner(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	for _, round := range []struct{ keys, want string }{
		{"1332" + screentest.HanoiWin[2:], "A new record!"},
		{screentest.HanoiWin, "A new record!"},
		{"1332" + screentest.HanoiWin[2:], "Your record: 7 moves"},
	} {
		d.Type(round.keys)
		screentest.RequireText(t, d, round.want)
		d.ClickOn("Play again")
		d.Wait(0)
	}
	askForMove(d)
	d.Type(screentest.HanoiWin)
	screentest.RequireText(t, d, "With help")
}

func TestThreeResultsInARowOfferAnotherOpponent(t *testing.T) {
	for winner, want := range map[game.Player]game.Strength{game.First: game.Medium, game.Second: game.Beginner} {
		d := screentest.New(t)
		for round := range 3 {
			d.OpenGame(decided(t, winner))
			if offered := strings.Contains(strings.Join(d.Texts(), " "), "Next – "); offered != (round == 2) {
				t.Fatalf("after %d games the screen says %q", round+1, d.Texts())
			}
		}
		d.Press(widget.KeyEnter)
		if play := d.Playing(); play.Place() != 0 || play.Seats[1].Strength != want {
			t.Errorf("the next game has the seats %v", play.Seats)
		}
	}
}

func TestTappingOnDoesNotSkipTheBanner(t *testing.T) {
	d := screentest.Open(t, "escape size=11 mines=a10 speed=calm")
	for range 40 {
		d.Press(widget.KeySpace)
		d.Wait(time.Second / 4)
	}
	screentest.RequireText(t, d, "you lost")
	d.Wait(time.Second)
	d.Press(widget.KeySpace)
	if d.Playing().Place() != 0 {
		t.Error("the banner did not get the focus once the keys had rested")
	}
}

func TestAWinAfterShowMeIsNotCalledThePlayersOwn(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	d.ClickOn("Show me")
	d.ClickOn("The shortest way")
	d.Wait(10 * time.Second)
	screentest.RequireText(t, d, "The solution was shown")
	d.ClickOn("Review")
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, d, "The solution was shown")
}

func TestAWinOffersTheNextLevel(t *testing.T) {
	d := screentest.Open(t, "maze")
	d.ClickOn("Show me")
	d.Wait(time.Minute)
	d.ClickOn("Next level")
	got, want := d.Playing().Code.Values["level"], levels.BuiltIn(levels.Maze)[1].Name
	if got != want {
		t.Errorf("the level is %q, want %q", got, want)
	}
}
