package app_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/widget"
)

func TestAGameFromAFileWithAnOddNameOpensAgain(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems refuse these names")
	}
	for _, name := range []string{`7" singles.txt`, "sz\xf3lista.txt", "two\nlines.txt"} {
		for place, text := range map[string]string{"words/en": "abc\ncab\n", "levels/maze": ".....\n.....\n.....\n.....\n.....\n"} {
			folder := t.TempDir()
			if err := os.MkdirAll(filepath.Join(folder, place), 0o700); err != nil {
				t.Fatal(err)
			}
			writeFile(t, filepath.Join(folder, place, name), text)
			d := runIn(t, folder, "")
			if err := d.App.OpenFile(filepath.Join(folder, place, name)); err != nil {
				t.Fatal(err)
			}
			enter(d, "a")
			d.Press(widget.KeyUp)
			before := d.App.Playing()
			d.App.Close()
			after := runIn(t, folder, string(before.Code.Game)).App.Playing()
			if after.Length() == 0 || after.Settings.String() != before.Settings.String() {
				t.Errorf("%q came back as %q, with %d moves", before.Settings, after.Settings, after.Length())
			}
		}
	}
}

func TestAWordListThatCannotBeCopiedIsPlayedWhereItLies(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "words"), "in the way of the folder")
	writeFile(t, filepath.Join(folder, "list.txt"), "abc\n")
	d := runIn(t, folder, "")
	if err := d.App.OpenFile(filepath.Join(folder, "list.txt")); err != nil {
		t.Fatal(err)
	}
	if word := d.App.Playing().Code.Values["word"]; word != "abc" {
		t.Errorf("the word is %q", word)
	}
}

func TestListsOfOneNameInTwoLanguagesAreShuffledApart(t *testing.T) {
	d, dealt := runIn(t, t.TempDir(), ""), map[string]bool{}
	for range 4 {
		for _, language := range []locale.Language{"en", "et"} {
			if _, err := d.App.Store().WordLists(language).Write("class3", []byte("aa\nbb\ndd\nee\n")); err != nil {
				t.Fatal(err)
			}
			if err := d.App.OpenCode(fmt.Sprintf("hangman lang=%s list=words/%[1]s/class3.txt", language)); err != nil {
				t.Fatal(err)
			}
			dealt[string(language)+" "+d.App.Playing().Code.Values["word"]] = true
		}
	}
	if len(dealt) != 8 {
		t.Errorf("eight games dealt %v", dealt)
	}
}

func TestEachRevisionOfADroppedLevelIsALevelOfItsOwn(t *testing.T) {
	for title, want := range map[string]string{"Bear den\n": "Bear den 3", "": "den 3"} {
		d, path := runIn(t, t.TempDir(), ""), filepath.Join(t.TempDir(), "den.txt")
		for _, row := range []string{"o....", ".o...", "..o..", "o....", "..o.."} {
			writeFile(t, path, title+".....\n.....\n"+row+"\n.....\n.....\n")
			if err := d.App.OpenFile(path); err != nil {
				t.Fatal(err)
			}
			for range 2 {
				if play := d.App.Playing(); play.Help != 0 || !strings.Contains(play.Code.Values["board"], row) {
					t.Errorf("%s is played as %v, with help %v", row, play.Code, play.Help)
				}
				d.Press(widget.KeyF2)
			}
		}
		if name := d.App.Playing().Code.Values["level"]; name != want {
			t.Errorf("the last is called %q, want %q", name, want)
		}
	}
}

func TestNewGamesFromANamedListAreDealtAfresh(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class3.txt")
	writeFile(t, path, "[Pets]\ncat\ndog\nfish\nrat\nhen\npony\n")
	d, dealt := runIn(t, t.TempDir(), `hangman list="`+path+`"`), map[string]game.Help{}
	for range 6 {
		dealt[d.App.Playing().Code.Values["word"]] = d.App.Playing().Help
		d.Press(widget.KeyF2)
	}
	if want := (map[string]game.Help{"cat": 0, "dog": 0, "fish": 0, "rat": 0, "hen": 0, "pony": 0}); !maps.Equal(dealt, want) {
		t.Errorf("six games dealt %v", dealt)
	}
}

func TestAGameIsSavedInAFolderWithAnOddName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "j\xe1t\xe9k")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Skip("this system refuses the name:", err)
	}
	d := runIn(t, t.TempDir(), "hanoi")
	d.App.Store().Profile("").ChangeSettings(func(s *store.Settings) { s.Folder = folder })
	d.Press('s', widget.Control)
	d.Wait(time.Second)
	d.Press(widget.KeyEnter)
	if files, err := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder holds %v, %v", files, err)
	}
}

func TestOpeningAFileOffersEveryKindThatCanBePlayed(t *testing.T) {
	d, folder := runIn(t, t.TempDir(), ""), t.TempDir()
	for _, name := range []string{"a.parlour", "b.txt", "c.CSV", "d.jpg"} {
		writeFile(t, filepath.Join(folder, name), "")
	}
	d.App.Store().Profile("").ChangeSettings(func(s *store.Settings) { s.Folder = folder })
	d.Press('o', widget.Control)
	d.Wait(0)
	if count := driver.First[*widget.List](d).Count; count != 3 {
		t.Errorf("%d files are offered", count)
	}
}

func TestAnotherFileOfTheSameNameNeverTakesALevelsName(t *testing.T) {
	const friends = "My level\n.....\n.....\n.....\n.....\n.....\n"
	for _, byHand := range []bool{false, true} {
		folder := t.TempDir()
		d, path := openEditor(t, folder, "maze"), filepath.Join(folder, "Anna.txt")
		d.ClickOn("Save")
		if byHand {
			path = filepath.Join(folder, "levels", "maze", "Anna.txt")
		}
		writeFile(t, path, friends)
		if err := d.App.OpenFile(path); err != nil {
			t.Fatal(err)
		}
		if play := d.App.Playing(); play.Help != 0 || play.Code.Values["level"] == "My level" {
			t.Errorf("the friend's is played as %v, with help %v", play.Code, play.Help)
		}
		if err := d.App.OpenCode(`maze level="My level"`); err != nil || strings.Count(d.App.Playing().Code.Values["board"], "/") != 8 {
			t.Errorf("the name now opens %v, %v", d.App.Playing().Code, err)
		}
	}
}

func TestEveryLevelPlaysUnderANameOfItsOwn(t *testing.T) {
	for _, name := range []string{"My level", "First light", "first-light", strings.Repeat("long ", 11) + "names", `7" maze`} {
		for _, byHand := range []int{0, 1, 2} {
			folder, boards := t.TempDir(), map[string]string{}
			shelf := filepath.Join(folder, "levels", "maze")
			if err := os.MkdirAll(shelf, 0o700); err != nil {
				t.Fatal(err)
			}
			var paths []string
			for i, row := range []string{"#....", ".#...", "..#..", "...#."} {
				path := filepath.Join(folder, fmt.Sprint(i, ".txt"))
				if i < byHand {
					path = filepath.Join(shelf, filepath.Base(path))
				}
				writeFile(t, path, name+"\n.....\n.....\n"+row+"\n.....\n.....\n")
				paths = append(paths, path)
			}
			d := runIn(t, folder, "")
			for _, path := range paths {
				if err := d.App.OpenFile(path); err != nil || d.App.Playing().Help != 0 {
					t.Fatalf("%s, %d by hand: %v, %v", name, byHand, d.App.Playing(), err)
				}
				boards[d.App.Playing().Code.Values["level"]] = d.App.Playing().Code.Values["board"]
			}
			for level, board := range boards {
				if err := d.App.OpenCode(`maze level="` + level + `"`); err != nil || len(boards) != len(paths) || d.App.Playing().Code.Values["board"] != board {
					t.Errorf("%d by hand: of %v, %s opens %v, %v", byHand, boards, level, d.App.Playing().Code, err)
				}
			}
		}
	}
}

func TestAnOwnLevelHasOneNameFromTheFirstPlayAndInEveryLanguage(t *testing.T) {
	for file, title := range map[string]string{"a.txt": "Spiraal\n", "first_light.txt": ""} {
		d, path := runIn(t, t.TempDir(), ""), filepath.Join(t.TempDir(), file)
		writeFile(t, path, title+strings.Repeat(".....\n", 5))
		if err := d.App.OpenFile(path); err != nil {
			t.Fatal(err)
		}
		first := d.App.Playing()
		d.App.SetLanguage("et")
		if err := d.App.OpenCode(first.Settings.String()); err != nil || first.Help != 0 || d.App.Playing().Code.String() != first.Code.String() {
			t.Errorf("%v, with help %v, opens again as %v, %v", first.Code, first.Help, d.App.Playing().Code, err)
		}
	}
}
