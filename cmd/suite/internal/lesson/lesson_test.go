package lesson

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/workshop"
)

func mustParse(t *testing.T, text string) Lesson {
	t.Helper()
	parsed, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestALessonOfTheFirstVersionOpens(t *testing.T) {
	read, err := Read("testdata/v1/towers.lesson")
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"hanoi discs=3",
		"hangman lang=en word=otter",
		"slide board=1,2,3/4,5,6/7,0,8",
		"hunt against=medium side=2 size=3",
		"colorseq goal=3 mode=grow seed=4",
		"drill 1 7 breakthrough size=6",
		"robot wall",
	}
	got := wording.Each(read.Tasks, Task.Line)
	if read.Title != "Towers and words" || !read.HelpOff || !slices.Equal(got, want) {
		t.Errorf("%q, help off %v: %q", read.Title, read.HelpOff, got)
	}
}

func TestEveryGameIsDealtAlikeForAllAndComesBackFromItsFile(t *testing.T) {
	text := "Lesson: All\n" + strings.ReplaceAll(catalog.IDs(), " ", "\n")
	typed := mustParse(t, text)
	if mustParse(t, text).ID() != typed.ID() {
		t.Error("two pupils get different deals")
	}
	if mustParse(t, typed.Format()).ID() != typed.ID() {
		t.Errorf("the lesson changes when it is written:\n%s", typed.Format())
	}
}

func TestAnAnswerIsHiddenFromTheFileAndThePupil(t *testing.T) {
	typed := mustParse(t, "Lesson: Animals\nhangman word=otter")
	english := wording.In(locale.English)
	if strings.Contains(typed.Format()+typed.Tasks[0].Name(english), "otter") {
		t.Errorf("the word shows in %q", typed.Format())
	}
	if got := typed.Tasks[0].NameWithAnswer(english); got != "Hangman · otter" {
		t.Errorf("the teacher sees %q", got)
	}
}

func TestALessonMayBeTypedInManyWays(t *testing.T) {
	want := mustParse(t, "Lesson: Sea\nhelp off\nhangman word=\"sea horse\"\nhanoi discs=3").ID()
	for _, text := range []string{
		"\n  lesson :  Sea \n\n# Warm up\nHangman word=“sea horse”\nHANOI\tdiscs=3\nHelp  OFF\n",
		"Lecție: Sea\nversion 1\nhelp off\nhangman sea horse\nTowers of Hanoi discs=3",
	} {
		if mustParse(t, text).ID() != want {
			t.Errorf("%q is another lesson", text)
		}
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "begins with its title",
		"hanoi":                                  "begins with its title",
		"Lesson:\nhanoi":                         "begins with its title",
		"Lesson: A":                              "has no task",
		"Lesson: A\n\nhanoi discs=99":            "line 3: ",
		"Lesson: A\nchess":                       "line 2: ",
		"Lesson: A\nhelp of\nhanoi":              "line 2: write “help off”",
		"Lesson: A\nversion 2\nwhatever":         "newer version",
		"Lesson: A\nhanoi against=easy":          "against",
		"Lesson: A\nhanoi goal=3":                "goal",
		"Lesson: A\nhunt against=person":         "takes beginner",
		"Lesson: A\nhunt side=3":                 "side",
		"Lesson: A\nhangman list=words.txt":      "needs no other file",
		"Lesson: A\ndrill 4 1 hunt":              "a level from 1 to 3",
		"Lesson: A\ndrill 1 1 hanoi":             "drill",
		"Lesson: A\nrobot fly":                   "no task “fly”",
		"Lesson: A\nhangman word=\xf5un":         "UTF-8",
		"Lesson: " + strings.Repeat("a", 81):     "more than 80",
		"Lesson: A" + strings.Repeat("\nx", 101): "100 tasks",
	} {
		_, err := Parse(text)
		if err == nil {
			t.Errorf("%q is taken", text)
			continue
		}
		if got := wording.In(locale.English).Say(game.Explain(err)); !strings.Contains(got, want) {
			t.Errorf("%q: %q lacks %q", text, got, want)
		}
	}
}

func TestAWordListIsNotTakenForALesson(t *testing.T) {
	for text, want := range map[string]bool{
		"Lesson: Animals\ncat\ndog":                   false,
		"lesson: an hour at school\nbreak: after one": false,
		"hanoi\nriver":                                false,
		"Lesson: Towers\nhanio discs=3":               true,
		"\ufeffTund: Tornid\r\nhanoi\r\n":             true,
	} {
		path := filepath.Join(t.TempDir(), "file.txt")
		if err := os.WriteFile(path, []byte(text), disk.Private); err != nil {
			t.Fatal(err)
		}
		if IsFile(path) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestAWordListGivesEachWordOnceAndEnds(t *testing.T) {
	settings := game.Code{Game: "hangman"}.With(game.ListKey, "animals")
	tasks, err := ForWords(settings, func(string) ([]byte, error) { return []byte("cat\ndog\notter\n"), nil })
	words := slices.Sorted(slices.Values(wording.Each(tasks, Task.Answer)))
	if err != nil || !slices.Equal(words, []string{"cat", "dog", "otter"}) {
		t.Errorf("%q, %v", words, err)
	}
}

func TestALessonTakesNoMoreThanItHasRoomFor(t *testing.T) {
	tasks, err := ForWords(game.Code{Game: "hangman"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	full, err := Lesson{}.With(tasks...)
	if err == nil || len(full.Tasks) != MostTasks {
		t.Errorf("%d tasks, %v", len(full.Tasks), err)
	}
	large := Task{Kind: Robot, Robot: &workshop.Task{File: strings.Repeat("#", Limit/2)}}
	full, err = Lesson{}.With(large, large)
	if err == nil || len(full.Tasks) != 1 {
		t.Errorf("%d large tasks, %v", len(full.Tasks), err)
	}
}

func TestNoBreakSpacesLeaveItTheSameLesson(t *testing.T) {
	const text = "Lesson: Two words\nhangman word=otter clue=\"it swims\""
	plain, plainErr := Parse(text)
	mailed, mailedErr := Parse(strings.ReplaceAll(text, " ", "\u00a0"))
	if plainErr != nil || mailedErr != nil || plain.ID() != mailed.ID() {
		t.Errorf("%v, %v\n%s", plainErr, mailedErr, mailed.Format())
	}
}
