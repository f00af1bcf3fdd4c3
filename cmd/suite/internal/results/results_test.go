package results_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/testkit/classroom"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/wording"
)

const (
	bestWay    = "12 13 23 12 31 32 12"
	longWay    = "13 32 13 23 12 31 32 12"
	headerLine = "pupil,lesson,task,code,result,figure,unit,par,stars,tries,help,seconds\n"
)

var (
	english = wording.In(locale.English)
	towers  = classroom.Must(lesson.Parse("Lesson: Towers\nhanoi discs=3\nhangman word=otter"))
)

// sheetOf is a pupil's work on towers, with some tries at its first task.
func sheetOf(t *testing.T, pupil string, tries ...string) results.Sheet {
	sheet := results.NewSheet(towers)
	sheet.Pupil = pupil
	for _, moves := range tries {
		sheet = withTry(t, sheet, moves)
	}
	return sheet
}

func withTry(t *testing.T, sheet results.Sheet, moves string) results.Sheet {
	task := towers.Tasks[0]
	return sheet.With(0, sheet.Work[0].WithNew(classroom.TryOf(task, playtest.Continue(t, task.Begin(), moves))))
}

func collect(t testing.TB, sources []results.Source) results.Report {
	collector := results.Collector{Words: english}
	return collector.Collect(t.Context(), sources)
}

func sourceOf(data []byte) results.Source {
	return results.Source{Name: "file", Read: func() ([]byte, error) { return data, nil }}
}

func reportOn(t *testing.T, sheets ...results.Sheet) results.Report {
	var sources []results.Source
	for _, sheet := range sheets {
		sources = append(sources, sourceOf(classroom.Must(sheet.Encode())))
	}
	return collect(t, sources)
}

func pupilsIn(table results.Table) []string {
	return wording.Each(table.Rows, func(row results.Row) string { return row.Pupil })
}

func TestResultsOfTheFirstVersionOpen(t *testing.T) {
	report := collect(t, classroom.Must(results.Files([]string{"testdata/v1/mari.results"})))
	got := results.CSV(report.Tables, results.Comma)
	want := classroom.Must(os.ReadFile("testdata/v1/expected.csv"))
	if len(report.Faults) > 0 || !bytes.Equal(got, want) {
		t.Errorf("%v\n%s", report.Faults, got)
	}
}

func TestProgramsOfTheFirstVersionOpenWithTheirInput(t *testing.T) {
	report := collect(t, classroom.Must(results.Files([]string{"testdata/v1/tom.results"})))
	got := string(results.CSV(report.Tables, results.Comma))
	if got != headerLine+"Tom,Robots,1,robot wall,won,3,lines,,2,2,,95\n" {
		t.Errorf("%v\n%s", report.Faults, got)
	}
}

func TestTheBestTryCounts(t *testing.T) {
	report := reportOn(t, sheetOf(t, "Mari", "12", bestWay, longWay, "13"))
	want := headerLine +
		"Mari,Towers,1,hanoi discs=3,won,7,moves,7,3,4,,0\n" +
		"Mari,Towers,2,hangman lang=en word=otter,untried,,,,0,0,,0\n"
	if got := string(results.CSV(report.Tables, results.Comma)); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAWinOutlastsManyLaterTries(t *testing.T) {
	tries := append([]string{bestWay}, slices.Repeat([]string{"12"}, 2*results.MostKeptTries)...)
	mark := reportOn(t, sheetOf(t, "Mari", tries...)).Tables[0].Rows[0].Marks[0]
	if mark.Outcome != results.Won || mark.Tries != len(tries) {
		t.Errorf("%s after %d tries", mark.Outcome, mark.Tries)
	}
}

func TestAClaimedWinIsNotBelieved(t *testing.T) {
	sheet := sheetOf(t, "Mari", "12")
	sheet.Work[0].Tries[0].Claimed = results.Won
	if got := reportOn(t, sheet).Tables[0].Rows[0].Marks[0].Outcome; got != results.Unfinished {
		t.Errorf("it counts as %s", got)
	}
}

func TestProgramsAreRunAgain(t *testing.T) {
	const (
		imports = "from pykkar import *\n"
		walk    = imports + "while not is_wall():\n\tstep()\n"
		endless = imports + "while True:\n    right()\n"
	)
	set := classroom.Must(lesson.Parse("Lesson: Robot\nrobot wall"))
	for want, tries := range map[string][]results.Try{
		",lost,,,,0,1,":      {{Text: imports + "step()", Claimed: results.Won}},
		",won,2,lines,,3,1,": {{Text: walk, Claimed: results.Unfinished}},
		",won,2,lines,,3,2,": {{Text: walk, Claimed: results.Won}, {Text: endless, Claimed: results.Lost}},
	} {
		sheet := results.NewSheet(set).With(0, results.Work{Count: len(tries), Tries: tries})
		if got := string(results.CSV(reportOn(t, sheet).Tables, results.Comma)); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestAnotherGameInATasksPlaceIsRefused(t *testing.T) {
	sheet := sheetOf(t, "Mari")
	easier := playtest.Begin(t, "hangman word=aa", "a")
	sheet = sheet.With(1, results.Work{}.WithNew(classroom.TryOf(towers.Tasks[1], easier)))
	report := reportOn(t, sheet)
	if len(report.Faults) != 1 || !strings.Contains(english.Say(report.Faults[0]), "task 2: the game is not the one") {
		t.Errorf("%v", report.Faults)
	}
}

func TestCopiesCountOnceAndNamesakesTwice(t *testing.T) {
	early := sheetOf(t, "Mari", "12")
	late := withTry(t, early, bestWay)
	table := reportOn(t, late, sheetOf(t, "Zoe", "12"), early, late, sheetOf(t, "Ödön"), sheetOf(t, "Zoe")).Tables[0]
	if got := pupilsIn(table); !slices.Equal(got, []string{"Mari", "Ödön", "Zoe", "Zoe (2)"}) {
		t.Errorf("%q", got)
	}
	if table.Rows[0].Done() != 1 || !slices.Equal(table.Stuck(), []int{1, 0}) {
		t.Errorf("Mari has done %d, and %v are stuck", table.Rows[0].Done(), table.Stuck())
	}
}

func TestEveryCutAndChangeIsNoticed(t *testing.T) {
	whole := classroom.Must(sheetOf(t, "Mari", bestWay).Encode())
	for at := range len(whole) - 1 {
		if _, err := results.Decode(whole[:at]); err == nil {
			t.Errorf("a cut at %d is not noticed", at)
		}
		changed := slices.Clone(whole)
		changed[at] = '~'
		if _, err := results.Decode(changed); err == nil {
			t.Errorf("a change at %d is not noticed", at)
		}
	}
}

func TestNoBreakSpacesChangeNothing(t *testing.T) {
	whole := classroom.Must(sheetOf(t, "Mari", bestWay).Encode())
	report := collect(t, []results.Source{sourceOf(bytes.ReplaceAll(whole, []byte(" "), []byte("\u00a0")))})
	if len(report.Faults) > 0 || report.Tables[0].Rows[0].Done() != 1 {
		t.Errorf("%+v", report)
	}
}

func TestAFolderIsReadRoundItsDamagedFile(t *testing.T) {
	folder := t.TempDir()
	inner := filepath.Join(folder, "late")
	if err := os.Mkdir(inner, 0o700); err != nil {
		t.Fatal(err)
	}
	classroom.HandIn(inner, towers, 3)
	if err := os.WriteFile(filepath.Join(inner, "Thumbs.db"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "eva.results"), []byte("Parlour res"), 0o600); err != nil {
		t.Fatal(err)
	}
	report := collect(t, classroom.Must(results.Files([]string{folder})))
	if len(report.Faults) != 1 || !strings.Contains(english.Say(report.Faults[0]), "eva.results: the file is cut") {
		t.Errorf("%v", report.Faults)
	}
	if got := pupilsIn(report.Tables[0]); len(got) != 3 {
		t.Errorf("%q", got)
	}
}

func TestASpreadsheetGetsAccentsAndNoFormula(t *testing.T) {
	names := []string{"=1+1", "-2", "@sum", "+3", `Jüri "J"; Tamm, Jr`}
	var sheets []results.Sheet
	for _, name := range names {
		sheets = append(sheets, sheetOf(t, name))
	}
	for _, separator := range []rune{results.Comma, results.Semicolon} {
		text, marked := bytes.CutPrefix(results.CSV(reportOn(t, sheets...).Tables, separator), []byte("\ufeff"))
		reader := csv.NewReader(bytes.NewReader(text))
		reader.Comma = separator
		cells := wording.Each(classroom.Must(reader.ReadAll()), func(row []string) string { return row[0] })
		for _, want := range []string{"'=1+1", "'-2", "'@sum", "'+3", names[4]} {
			if !marked || !slices.Contains(cells, want) {
				t.Errorf("marked as UTF-8: %v; %q lacks %q", marked, cells, want)
			}
		}
	}
}

// BenchmarkThreeHundredFiles opens 300 files of 20 tasks, most of them with two tries.
func BenchmarkThreeHundredFiles(b *testing.B) {
	games := "hanoi\nslide size=3\nslide size=4\nriver\nbridge\nqueens\nrubik size=3\nrubik size=4\n" +
		"breakthrough size=6\nfours\nknights\npush\nboxes\nhunt\nblackhole\nawari\nmaze\npicnic\nescape\nhangman"
	folder := b.TempDir()
	classroom.HandIn(folder, classroom.Must(lesson.Parse("Lesson: Twenty\n"+games)), 300)
	for b.Loop() {
		report := collect(b, classroom.Must(results.Files([]string{folder})))
		if len(report.Faults) > 0 || len(report.Tables[0].Rows) != 300 {
			b.Fatal(report.Faults)
		}
		results.CSV(report.Tables, results.Comma)
	}
}

// BenchmarkThreeHundredFilesOfPrograms opens 300 files of 20 programs, no two alike.
// One in ten never ends, and three of those were handed in without a run.
func BenchmarkThreeHundredFilesOfPrograms(b *testing.B) {
	const (
		walk    = "while not is_wall():\n    step()\n"
		endless = "turns = 0\nwhile True:\n    right()\n    turns += 1\n"
	)
	blank := results.NewSheet(classroom.Must(lesson.Parse("Lesson: Robots\n" + strings.Repeat("robot wall\n", 20))))
	var sources []results.Source
	for i, name := range classroom.Names(300) {
		sheet := blank
		sheet.Pupil = name
		for task := range sheet.Work {
			try := results.Try{Text: walk, Claimed: results.Won}
			switch {
			case task == 0 && i%100 == 0:
				try = results.Try{Text: endless, Claimed: results.Unfinished}
			case (i+task)%10 == 0:
				try = results.Try{Text: endless, Claimed: results.Lost}
			}
			try.Text = fmt.Sprintf("from pykkar import * # %s %d\n%s", name, task, try.Text)
			sheet = sheet.With(task, results.Work{}.WithNew(try))
		}
		sources = append(sources, sourceOf(classroom.Must(sheet.Encode())))
	}
	for b.Loop() {
		if stuck := collect(b, sources).Tables[0].Stuck(); stuck[0] != 30 {
			b.Fatal(stuck)
		}
	}
}
