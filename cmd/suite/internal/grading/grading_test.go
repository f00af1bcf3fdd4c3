package grading

import (
	"context"
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

func reviewed(t *testing.T, code, moves string) (*Review, []Grade) {
	t.Helper()
	play := playtest.Begin(t, code, moves)
	r := New(play)
	r.Analyse(t.Context(), time.Minute, func(place int, found Finding) { r.Findings[place] = found })
	var grades []Grade
	for number := 1; number <= play.Place(); number++ {
		grades = append(grades, r.Grade(number))
	}
	return r, grades
}

func TestAPuzzlesWastedMoveIsAMistake(t *testing.T) {
	r, grades := reviewed(t, "hanoi discs=3", "13 32 13 23 12 31 32 12")
	want := []Grade{Mistake, Fine, Fine, Fine, Fine, Fine, Fine, Fine}
	if !slices.Equal(grades, want) {
		t.Errorf("grades %v, want %v", grades, want)
	}
	start := r.Findings[0]
	if start.Value != 7 || start.Best != "12" || r.Findings[8].Value != 0 {
		t.Errorf("findings %+v", r.Findings)
	}
}

func TestBridgeIsJudgedInMinutes(t *testing.T) {
	_, grades := reviewed(t, "bridge young=1 middle=0 old=3", "y1m0o2 y0m0o1 y0m0o2")
	if grades[1] != Blunder || grades[2] != Fine {
		t.Errorf("sending the old merchant back: %v", grades)
	}
}

func TestThrowingAwayAWinIsABlunderOfEitherSide(t *testing.T) {
	r, grades := reviewed(t, "boxes size=3", "b2c2 a1b1 c2c3 a1a2 a3b3 b1c1 a2a3 b3c3 c1c2")
	blunders := 0
	for i, grade := range grades {
		before := r.Findings[i]
		after := r.Findings[i+1]
		if !before.Proven || (before.Value != after.Value) != (grade == Blunder) {
			t.Errorf("move %d went from %+v to %+v, and has the grade %d", i+1, before, after, grade)
		}
		if grade == Blunder {
			blunders++
		}
	}
	if r.Findings[0].Value != game.Certain || blunders == 0 {
		t.Errorf("the start is worth %d, and there are %d blunders", r.Findings[0].Value, blunders)
	}
}

func TestACancelledAnalysisReportsNothing(t *testing.T) {
	r, _ := reviewed(t, "hanoi discs=3", "12")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r.Analyse(ctx, time.Minute, func(int, Finding) { t.Error("a finding was reported") })
}
