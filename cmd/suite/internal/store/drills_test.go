package store

import (
	"strconv"
	"strings"
	"testing"
)

func mistakeNumber(number int) Mistake {
	return Mistake{Code: "fours", Moves: strconv.Itoa(number), Played: "a", Better: "b"}
}

func (r *run) keep(mistake Mistake) {
	r.guest.ChangeDrilling("fours", func(d *Drilling) { d.Keep(mistake) })
}

func TestDrillingIsKeptForEachPlayerAndGame(t *testing.T) {
	r := start(t, t.TempDir())
	r.guest.ChangeDrilling("fours", func(d *Drilling) { d.Level++ })
	r.keep(mistakeNumber(1))
	r = r.restart(t)
	wantEqual(t, "fours", r.guest.Drilling("fours"), Drilling{Level: 2, Mistakes: []Mistake{mistakeNumber(1)}})
	wantEqual(t, "another game", r.guest.Drilling("push"), Drilling{Level: 1})
	wantEqual(t, "another player", r.Profile("Mari").Drilling("fours"), Drilling{Level: 1})
	r.wantMessages(t)
}

func TestOnlyTheLatestMistakesAreKeptAndEachOnce(t *testing.T) {
	r := start(t, "")
	for number := range MostMistakes + 5 {
		r.keep(mistakeNumber(number))
		r.keep(mistakeNumber(number))
	}
	r.keep(Mistake{Moves: strings.Repeat("a ", longestMistake)})
	kept := r.guest.Drilling("fours").Mistakes
	wantEqual(t, "the count", len(kept), MostMistakes)
	wantEqual(t, "the oldest", kept[0], mistakeNumber(5))
}

func TestAnEditOfDrillingKeepsWhatAnotherCopyChanged(t *testing.T) {
	one := mistakeNumber(1)
	ours := mistakeNumber(2)
	theirs := mistakeNumber(3)
	stored := drills{"fours": {Level: 3, Mistakes: []Mistake{one, theirs}}}
	got := drillsKind.edited(stored, []edit[drills]{{
		Before: drills{"fours": {Level: 1, Mistakes: []Mistake{one}}},
		After:  drills{"fours": {Level: 1, Mistakes: []Mistake{ours}}},
	}})
	wantEqual(t, "merged", got, drills{"fours": {Level: 3, Mistakes: []Mistake{theirs, ours}}})
}

func TestDrillsAndLaddersOfVersionOneOpen(t *testing.T) {
	r := start(t, t.TempDir())
	must(t, write(r.path("players/guest/drills.json"), []byte(contents(t, "testdata/drills-v1.json"))))
	must(t, write(r.path("players/guest/settings.json"), []byte(contents(t, "testdata/ladders-v1.json"))))
	r = r.restart(t)
	mistake := Mistake{Code: "breakthrough size=6", Moves: "b2b3 e5e4", Played: "b3b4", Better: "d2d3"}
	drilling := Drilling{Level: 2, Streak: -1, Mistakes: []Mistake{mistake}}
	wantEqual(t, "the drilling", r.guest.Drilling("breakthrough"), drilling)
	settings := r.guest.Settings()
	wantEqual(t, "the step", settings.Steps[StepOf("hanoi", 2)], Score{Figure: 7, Unit: "moves", Stars: 3})
	wantEqual(t, "the errand", settings.Errands["hanoi"], Errand{Start: "hanoi discs=4", Step: 3})
	r.wantMessages(t)
}
