package dialogue

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/testkit/classroom"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

func startOfLesson(t *testing.T, lines ...string) Start {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lesson.txt")
	if err := os.WriteFile(path, []byte("Lesson: Test\n"+strings.Join(lines, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return Start{File: path, Player: "Mari", Folder: t.TempDir()}
}

// handedIn types some lines, hands in, and returns the transcript and the teacher's CSV.
func handedIn(t *testing.T, start Start, lines ...string) (transcript, table string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my results")
	transcript = typeLines(t, start, append(lines, "handin "+path)...)
	collector := results.Collector{Words: wording.In(locale.English)}
	report := collector.Collect(t.Context(), classroom.Must(results.Files([]string{path})))
	if len(report.Faults) > 0 {
		t.Fatalf("%v\n%s", report.Faults, transcript)
	}
	return transcript, string(results.CSV(report.Tables, results.Comma))
}

func TestALessonGoesOnAfterAWinAndWhereItWasLeft(t *testing.T) {
	start := startOfLesson(t, "help off", "hanoi discs=3", "hangman word=otter", "river", "queens size=4")
	first := typeLines(t, start, "hint", "12", "13", "23")
	wantInOrder(t, first, "Task 1 of 4", "Help is turned off")

	second, table := handedIn(t, start, "12", "31", "32", "12", "o", "z", "t", "e", "r", "m1c1", "next", "next", "12")
	wantInOrder(t, second, "Task 1 of 4", "Solved", "Task 2", "Task 3", "Task 4", "2 of 4 done", "give that file")
	wantInOrder(t, table,
		"Mari,Test,1,hanoi discs=3,won,7,moves,7,3,1,,",
		"Mari,Test,2,hangman lang=en word=otter,won,1,misses,,3,1,,",
		",unfinished,,,11,0,1,,",
		"Mari,Test,4,queens size=4,untried,,,,0,0,,0",
	)
}

func TestHelpIsNotForgottenInANewTry(t *testing.T) {
	start := startOfLesson(t, "hanoi discs=3")
	_, table := handedIn(t, start, "hint", "new", "12", "13", "23", "12", "31", "32", "12")
	wantInOrder(t, table, ",won,7,moves,7,0,2,hint,")
}

func TestAGameAgainstTheClockIsPlayedCalmInALesson(t *testing.T) {
	start := startOfLesson(t, "picnic board=..o../...../...../...../..... speed=fast")
	_, table := handedIn(t, start, "e", "e")
	wantInOrder(t, table, ",won,2,moves,2,3,1,,")
}

func TestADrillInALessonCountsItsWrongMoves(t *testing.T) {
	code := classroom.Must(game.ParseCode("breakthrough size=6"))
	drill := classroom.Must(exercise.Drill(code, 1, 7)(t.Context()))
	moves := drill.Play.Current().Moves()
	wrong := moves[0]
	if wrong == drill.Answer {
		wrong = moves[1]
	}
	start := startOfLesson(t, "drill 1 7 breakthrough size=6")
	transcript, table := handedIn(t, start, string(wrong), string(drill.Answer))
	wantInOrder(t, transcript, "wins in 1 move", "not the move", "1 of 1 done")
	wantInOrder(t, table, "drill 1 7 breakthrough size=6,won,,,,2,2,,")
}

func TestADrillInALessonHasAHintUnlessHelpIsOff(t *testing.T) {
	const task = "drill 1 7 breakthrough size=6"
	transcript, table := handedIn(t, startOfLesson(t, task), "hint", "f5e6")
	wantInOrder(t, transcript, "f5e6", "1 of 1 done")
	wantInOrder(t, table, ",won,,,,1,1,hint,")

	transcript, table = handedIn(t, startOfLesson(t, "help off", task), "hint", "help", "f5e6")
	wantInOrder(t, transcript, "Your move", "Help is turned off")
	wantInOrder(t, table, ",won,,,,3,1,,")
	if strings.Contains(transcript, "hint:") {
		t.Errorf("the help offers a hint:\n%s", transcript)
	}
}

func TestWithHelpOffUndoStaysInAPuzzleButNotAgainstTheComputer(t *testing.T) {
	start := startOfLesson(t, "help off", "hanoi discs=3", "breakthrough size=6")
	transcript, table := handedIn(t, start, "12", "undo", "next", "a2a3", "undo")
	wantInOrder(t, transcript, "Taken back: 12", "Task 2", "Help is turned off")
	wantInOrder(t, table, ",unfinished,,,7,0,1,undo,", ",unfinished,,,,0,1,,")
}

func TestHandingInReplacesNoOtherFile(t *testing.T) {
	start := startOfLesson(t, "hanoi")
	wantInOrder(t, typeLines(t, start, "handin", "handin "+start.File), "needs the path", "that name is taken")
	wantInOrder(t, string(classroom.Must(os.ReadFile(start.File))), "Lesson: Test\nhanoi")
}
