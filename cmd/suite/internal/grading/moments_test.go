package grading

import (
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

// boxesWithBlunders is a game in which both sides throw a win away.
const boxesWithBlunders = "b2c2 a1b1 c2c3 a1a2 a3b3 b1c1 a2a3 b3c3 c1c2"

func TestTheMomentsAreTheWorstMovesInTheirOrder(t *testing.T) {
	r, grades := reviewed(t, "bridge young=2 middle=0 old=3",
		"y2m0o0 y2m0o0 y0m0o2 y0m0o2 y2m0o0 y2m0o0 y1m0o1 y0m0o1")
	bad := len(grades) - count(grades, Fine)
	if len(r.Moments()) > 0 || !r.IsHidden(2) {
		t.Errorf("before the analysis is complete, the moments are %v", r.Moments())
	}
	r.Complete = true
	moments := r.Moments()
	if bad <= mostMoments || len(moments) != mostMoments || !slices.IsSorted(moments) {
		t.Fatalf("the moments are %v, of the grades %v", moments, grades)
	}
	for number := 1; number <= len(grades); number++ {
		isMoment := slices.Contains(moments, number)
		isWorse := func(moment int) bool { return r.harm(number) > r.harm(moment) }
		if r.IsHidden(number) != isMoment || !isMoment && slices.ContainsFunc(moments, isWorse) {
			t.Errorf("move %d did the harm %d, and the moments are %v", number, r.harm(number), moments)
		}
	}
	r.Reveal(moments[0])
	if r.IsHidden(moments[0]) {
		t.Error("a revealed move is hidden")
	}
}

func TestAThirdMomentMustBeABlunder(t *testing.T) {
	r, grades := reviewed(t, "hanoi discs=3", "12 21 12 21 12 21")
	r.Complete = true
	if count(grades, Mistake) != 3 || !slices.Equal(r.Moments(), []int{2, 4}) {
		t.Errorf("the moments are %v, of the grades %v", r.Moments(), grades)
	}
}

func count(grades []Grade, wanted Grade) int {
	return len(slices.DeleteFunc(slices.Clone(grades), func(g Grade) bool { return g != wanted }))
}

func TestTheComputersMistakesAreNoMoments(t *testing.T) {
	r, _ := reviewed(t, "boxes size=3", boxesWithBlunders)
	r.Complete = true
	blunderer := r.Mover(r.Moments()[0])
	r.Play.Seats[blunderer-game.First].Computer = true
	for number := range r.Findings {
		if r.IsHidden(number) && r.Mover(number) == blunderer {
			t.Errorf("the computer's move %d is a moment", number)
		}
	}
}

func TestAMistakeHasAComputedReasonWhereItsGameGivesNone(t *testing.T) {
	cases := []struct {
		code, moves string
		want        string
	}{
		{"hanoi discs=3", "12 21", game.Say("review.costs").
			WithMessage("Cost", game.Say("end.moves").Counting(2)).Error()},
		{"boxes size=3", boxesWithBlunders, "review.nowLost"},
	}
	for _, c := range cases {
		r := New(playtest.Begin(t, c.code, c.moves))
		untaught := *r.Play.Definition
		untaught.Teaching = game.Teaching{}
		r.Play.Definition = &untaught
		var reasons []string
		r.Analyse(t.Context(), time.Minute, func(_ int, found Finding) {
			reasons = append(reasons, found.Fault.Text.Error())
		})
		if !slices.Contains(reasons, c.want) {
			t.Errorf("%s: the reasons are %q, want %q", c.code, reasons, c.want)
		}
	}
}

func TestAProofCountsForMoreThanAnEstimate(t *testing.T) {
	proved := func(value int) Finding { return Finding{Known: true, Proven: true, Value: value} }
	guessed := func(value int) Finding { return Finding{Known: true, Value: value} }
	cases := []struct {
		tried, best Finding
		want        bool
	}{
		{proved(game.Certain), proved(game.Certain), true},
		{proved(game.Certain), guessed(900), true},
		{guessed(990), proved(game.Certain), false},
		{proved(0), proved(game.Certain), false},
		{proved(-game.Certain), guessed(-990), false},
		{guessed(100), guessed(150), true},
		{guessed(-100), guessed(150), false},
	}
	for _, c := range cases {
		if standsNoWorse(c.tried, c.best) != c.want {
			t.Errorf("%+v against %+v: want %v", c.tried, c.best, c.want)
		}
	}
}
