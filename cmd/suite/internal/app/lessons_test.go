package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/classroom"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// solveTowers is the keys that solve three discs.
const solveTowers = "12132312313212"

func drop(d *driver.Driver, paths ...string) {
	d.App.OpenFiles(paths...)
	d.Settle()
}

func lessonFile(t *testing.T, lines string) string {
	path := filepath.Join(t.TempDir(), "lesson.txt")
	screentest.WriteFile(t, path, "Lesson: Towers\n"+lines)
	return path
}

// savingIn makes the file picker start in a new folder.
func savingIn(t *testing.T, d *driver.Driver) string {
	folder := t.TempDir()
	d.App.Sitting.Profile().ChangeSettings(func(s *store.Settings) { s.Folder = folder })
	return folder
}

func pressEnter(d *driver.Driver) {
	d.Settle()
	d.Press(widget.KeyEnter)
	d.Settle()
}

func TestATeacherBuildsALessonFromGamesAndAList(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	folder := savingIn(t, d)
	screentest.ChooseInMenu(d, "Add to lesson")
	d.Settle()
	d.ClickOn("Save the lesson")
	screentest.RequireText(t, d, "Give the lesson a title")
	d.Type("Pets")
	d.ClickOn("Close")

	list := filepath.Join(t.TempDir(), "pets.txt")
	screentest.WriteFile(t, list, "hamster\nrabbit\n")
	d.App.OpenGame(d.App.Sitting.OpenFile(list), d.App.CannotStart)
	d.Settle()
	screentest.ChooseInMenu(d, "Add to lesson")
	d.ClickOn("The whole list")
	d.Settle()
	d.ClickOn("Move up (Alt+Up)")
	d.ClickOn("Move up (Alt+Up)")
	d.ClickOn("Turn off hints, solutions and review")
	d.ClickOn("Save the lesson")
	pressEnter(d)

	path := filepath.Join(folder, "Pets.lesson")
	saved := classroom.Must(lesson.Read(path))
	answers := wording.Each(saved.Tasks, lesson.Task.Answer)
	hasBothWords := slices.Contains(answers, "rabbit") && slices.Contains(answers, "hamster")
	if !saved.HelpOff || answers[1] != "" || !hasBothWords {
		t.Errorf("help off: %v, answers: %q", saved.HelpOff, answers)
	}
	if strings.Contains(string(classroom.Must(os.ReadFile(path))), "rabbit") {
		t.Error("the file shows an answer")
	}
}

func TestATaskKeepsTheGoalThatItWasPlayedFor(t *testing.T) {
	d := screentest.Open(t, "colorseq")
	addToLesson := func() {
		d.Settle()
		screentest.ChooseInMenu(d, "Add to lesson")
		d.Settle()
		d.ClickOn("Close")
	}
	addToLesson()
	d.App.OpenErrand(sitting.Ladder("colorseq")[4])
	addToLesson()

	var goals []int
	for _, task := range classroom.Must(d.App.Sitting.LessonDraft()).Tasks {
		goals = append(goals, task.Goal)
	}
	if !slices.Equal(goals, []int{5, 7}) {
		t.Errorf("the goals are %v", goals)
	}
}

func TestASavedLessonOpensInTheBuilderToBeChanged(t *testing.T) {
	d := screentest.Open(t, "river")
	path := filepath.Join(savingIn(t, d), "Towers.lesson")
	requireDraft := func(want string) {
		t.Helper()
		if got := classroom.Must(d.App.Sitting.LessonDraft()).Format(); !strings.HasSuffix(got, want) {
			t.Fatalf("the draft is %q, want %q", got, want)
		}
	}
	open := func(text string) {
		screentest.WriteFile(t, path, text)
		d.ClickOn("Open a saved one")
		d.Settle()
		d.Press(widget.KeyEnd)
		pressEnter(d)
	}
	screentest.ChooseInMenu(d, "Add to lesson")
	d.Settle()
	before := classroom.Must(d.App.Sitting.LessonDraft()).Format()

	open("Lesson: Towers\nhanoi discs=99")
	screentest.RequireText(t, d, "line 2")
	d.ClickOn("Close")
	open("Lesson: Towers\nhelp off\nhanoi discs=3\nhanoi discs=4")
	requireDraft(before)
	d.ClickOn("Replace the lesson")
	d.Press(widget.KeyDelete)
	requireDraft("Lesson: Towers\nversion 1\nhelp off\nhanoi discs=4\n")
}

func TestAPupilLeavesComesBackAndHandsInAndTheTeacherSeesIt(t *testing.T) {
	home := t.TempDir()
	d := screentest.RunIn(t, home, "")
	if d.App.Sitting.HasLessons() {
		t.Error("the launcher leads to lessons before any was opened")
	}
	drop(d, lessonFile(t, "help off\nhanoi discs=3\nhangman word=otter"))
	pressEnter(d)
	d.Press(widget.KeyF3)
	screentest.RequireText(t, d, "Help is turned off")
	d.Type(solveTowers[:6])
	d.App.Close()

	d = screentest.RunIn(t, home, "")
	folder := savingIn(t, d)
	d.ClickOn("Lessons")
	pressEnter(d)
	pressEnter(d)
	d.Type(solveTowers[6:])
	d.Wait(time.Second)
	if screentest.Shows(d, "Review") {
		t.Error("there is a review with help off")
	}
	pressEnter(d)
	screentest.RequireText(t, d, "Task 2 of 2")
	screentest.Enter(d, "z")
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, d, "1 of 2 done")
	d.ClickOn("Hand in")
	screentest.Enter(d, "Jüri")
	pressEnter(d)
	if recent := d.App.Sitting.Profile().Recent(); len(recent) > 0 {
		t.Errorf("%d of the lesson's games are among the player's own", len(recent))
	}

	teacher := screentest.RunIn(t, t.TempDir(), "")
	exported := savingIn(t, teacher)
	drop(teacher, folder)
	screentest.RequireText(t, teacher, "2. Hangman · otter (1 pupil)")
	screentest.RequireText(t, teacher, "Done · 7 moves")
	teacher.Press(widget.KeyRight)
	pressEnter(teacher)
	screentest.RequireText(t, teacher, "Step through the game")
	teacher.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, teacher, "Unfinished")
	teacher.ClickOn("Export as CSV")
	pressEnter(teacher)
	pressEnter(teacher)
	table := string(classroom.Must(os.ReadFile(filepath.Join(exported, "Towers.csv"))))
	if !strings.Contains(table, "Jüri,Towers,1,hanoi discs=3,won,7,moves,7,3,1,,") {
		t.Error(table)
	}
}

// everyonesTable shows the results of this computer's players.
func everyonesTable(d *driver.Driver) results.Table {
	shown := &ui.Results{Find: func() ([]results.Source, error) { return d.App.Sitting.EveryonesResults(), nil }}
	d.App.ShowResults(shown)
	d.Settle()
	return shown.Report.Tables[0]
}

func TestPupilsWhoShareAComputerEachHaveTheirOwnWork(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	d.Store().AddPlayers([]store.Player{{Name: "Mari"}})
	drop(d, lessonFile(t, "hanoi discs=3"))
	d.ClickOn("Switch player")
	d.ClickOn("Mari")
	pressEnter(d)
	d.Type(solveTowers)
	d.Press('z', widget.Control) // the win must stand

	rows := everyonesTable(d).Rows
	if len(rows) != 2 || rows[0].Done() != 0 || rows[1].Pupil != "Mari" || rows[1].Done() != 1 {
		t.Errorf("%+v", rows)
	}
}

func TestADrillGoesFromItsScreenIntoALessonAndIsMarked(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	code := classroom.Must(game.ParseCode("breakthrough size=6"))
	d.App.ShowDrill(ui.DrillTask{Code: code, Level: 1, Seed: 7, Back: d.App.ShowLauncher})
	d.Settle()
	d.Press(widget.KeyF10)
	d.ClickOn("Add to lesson")
	d.Settle()
	line := classroom.Must(d.App.Sitting.LessonDraft()).Tasks[0].Line()
	if line != "drill 1 7 breakthrough size=6" {
		t.Fatal(line)
	}

	drop(d, lessonFile(t, line))
	pressEnter(d)
	d.Press(widget.KeyF3)
	d.Press(widget.KeyF4)
	d.Wait(5 * time.Second)
	mark := everyonesTable(d).Rows[0].Marks[0]
	if mark.Outcome != results.Won || mark.Help != game.UsedHint|game.UsedSolution || mark.Tries != 1 {
		t.Errorf("%+v", mark)
	}
	if want := (exercise.Outcome{Shown: true}).Stars(); mark.Score.Stars != want {
		t.Errorf("%d stars", mark.Score.Stars)
	}
}

func TestDamagedWorkIsSetAsideAndTheLessonOpens(t *testing.T) {
	home := t.TempDir()
	path := lessonFile(t, "hanoi discs=3")
	kept := filepath.Join(home, "players", "guest", "lessons", classroom.Must(lesson.Read(path)).ID()+".results")
	screentest.WriteFile(t, kept, "Parlour results, version 1\n")
	d := screentest.RunIn(t, home, "")
	drop(d, path)
	screentest.RequireText(t, d, "0 of 1 done")
	if aside := classroom.Must(os.ReadDir(filepath.Join(home, "set-aside"))); len(aside) != 1 {
		t.Errorf("%d files are set aside", len(aside))
	}
}
