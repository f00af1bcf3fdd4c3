package exercise

import (
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

var (
	clean     = Outcome{}
	secondTry = Outcome{WrongMoves: 1}
	hinted    = Outcome{Hinted: true}
	shown     = Outcome{Shown: true}
)

func newProfile(t *testing.T) *store.Profile {
	data := store.Open("", func(warning game.Message) { t.Error(warning) })
	t.Cleanup(data.Close)
	return data.Profile("")
}

func TestStarsGoByTriesAndHelp(t *testing.T) {
	for outcome, want := range map[Outcome]int{clean: 3, secondTry: 2, {WrongMoves: 5}: 1, hinted: 1, shown: 0} {
		if outcome.Stars() != want {
			t.Errorf("%+v earns %d stars, want %d", outcome, outcome.Stars(), want)
		}
	}
}

func TestTheLevelFollowsThePlayer(t *testing.T) {
	steps := []struct {
		outcomes []Outcome
		level    int
	}{
		{[]Outcome{shown, shown, shown}, 1},
		{[]Outcome{clean, clean, secondTry, clean, clean}, 1},
		{[]Outcome{clean}, 2},
		{[]Outcome{clean, clean, clean, clean, clean, clean, clean}, 3},
		{[]Outcome{shown, clean, hinted}, 3},
		{[]Outcome{shown}, 2},
	}
	profile := newProfile(t)
	for i, step := range steps {
		drills := NewEndless(profile, "boxes")
		for _, outcome := range step.outcomes {
			drills.Record(outcome)
		}
		if drills.Standing().Level != step.level {
			t.Fatalf("step %d: %+v, want level %d", i, drills.Standing(), step.level)
		}
	}
}

// mistakesSet goes through a round of exercises, and returns the played moves of those that are mistakes.
func mistakesSet(t *testing.T, drills *Endless, outcome Outcome) []game.Move {
	t.Helper()
	var played []game.Move
	for range 2 * mistakeEvery {
		if drills.mistake != nil {
			exercise, err := drills.Current()(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			played = append(played, exercise.Played)
			drills.Record(outcome)
		}
		drills.Advance()
	}
	return played
}

func TestAMistakeComesBackUntilItIsSolvedCleanly(t *testing.T) {
	profile := newProfile(t)
	profile.ChangeDrilling("boxes", func(d *store.Drilling) {
		d.Keep(store.Mistake{Code: "boxes size=3", Moves: "nonsense", Played: "a1b1", Better: "a1a2"})
		d.Keep(store.Mistake{Code: "hanoi", Played: "12", Better: "13"})
		d.Keep(store.Mistake{Code: "boxes size=3", Moves: "b2c2", Played: "a1b1", Better: "a1a2"})
	})
	drills := NewEndless(profile, "boxes")
	rounds := [][]game.Move{
		mistakesSet(t, drills, secondTry),
		mistakesSet(t, drills, clean),
		mistakesSet(t, drills, clean),
	}
	want := [][]game.Move{{"a1b1", "a1b1"}, {"a1b1"}, nil}
	if !slices.EqualFunc(rounds, want, slices.Equal) || drills.Standing().Streak != 0 {
		t.Errorf("the mistakes came as %v, and left %+v", rounds, drills.Standing())
	}
}

func TestOnlyThePlayersOwnMistakesAreKept(t *testing.T) {
	review := grading.New(playtest.Begin(t, "boxes size=3", "b2c2 a1b1 c2c3 a1a2 a3b3 b1c1 a2a3 b3c3 c1c2"))
	review.Analyse(t.Context(), time.Minute, func(place int, found grading.Finding) { review.Findings[place] = found })
	review.Complete = true
	cases := []struct {
		names [2]string
		seats [2]game.Seat
		want  []game.Player
	}{
		{want: []game.Player{game.First, game.Second}},
		{seats: [2]game.Seat{{Computer: true}, {}}, want: []game.Player{game.Second}},
		{names: [2]string{"Mari", ""}, want: []game.Player{game.First}},
		{names: [2]string{"Jüri", ""}, want: []game.Player{game.Second}},
		{names: [2]string{"Jüri", "Anu"}},
	}
	for _, c := range cases {
		review.Play.Names = c.names
		review.Play.Seats = c.seats
		profile := newProfile(t)
		KeepMistakes(profile, store.Player{Name: "Mari"}, review)
		var sides []game.Player
		for _, mistake := range profile.Drilling("boxes").Mistakes {
			exercise, err := replay("boxes", mistake)
			if err != nil {
				t.Fatal(err)
			}
			sides = append(sides, exercise.Player())
		}
		slices.Sort(sides)
		if !slices.Equal(slices.Compact(sides), c.want) {
			t.Errorf("%+v: the mistakes of %v are kept", c, sides)
		}
	}
}
