package library_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

func TestAGameFromAFileWithAnOddNameOpensAgain(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems refuse these names")
	}
	for _, name := range []string{`7" singles.txt`, "sz\xf3lista.txt", "two\nlines.txt"} {
		for place, text := range map[string]string{
			"words/en":    "abc\ncab\n",
			"levels/maze": ".....\n.....\n.....\n.....\n.....\n",
		} {
			folder := t.TempDir()
			if err := os.MkdirAll(filepath.Join(folder, place), 0o700); err != nil {
				t.Fatal(err)
			}
			screentest.WriteFile(t, filepath.Join(folder, place, name), text)
			d := screentest.RunIn(t, folder, "")
			if err := d.OpenFile(filepath.Join(folder, place, name)); err != nil {
				t.Fatal(err)
			}
			screentest.Enter(d, "a")
			d.Press(widget.KeyUp)
			before := d.Playing()
			d.App.Close()
			after := screentest.RunIn(t, folder, string(before.Code.Game)).Playing()
			if after.Length() == 0 || after.Settings.String() != before.Settings.String() {
				t.Errorf("%q came back as %q, with %d moves", before.Settings, after.Settings, after.Length())
			}
		}
	}
}

func TestAWordListThatCannotBeCopiedIsPlayedWhereItLies(t *testing.T) {
	folder := t.TempDir()
	screentest.WriteFile(t, filepath.Join(folder, "words"), "in the way of the folder")
	screentest.WriteFile(t, filepath.Join(folder, "list.txt"), "abc\n")
	d := screentest.RunIn(t, folder, "")
	if err := d.OpenFile(filepath.Join(folder, "list.txt")); err != nil {
		t.Fatal(err)
	}
	if word := d.Playing().Code.Values["word"]; word != "abc" {
		t.Errorf("the word is %q", word)
	}
}

func TestListsOfOneNameInTwoLanguagesAreShuffledApart(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	dealt := map[string]bool{}
	for range 4 {
		for _, language := range []locale.Language{"en", "et"} {
			if _, err := d.Store().WordLists(language).Write("class3", []byte("aa\nbb\ndd\nee\n")); err != nil {
				t.Fatal(err)
			}
			if err := d.OpenCode(fmt.Sprintf("hangman lang=%s list=words/%[1]s/class3.txt", language)); err != nil {
				t.Fatal(err)
			}
			dealt[string(language)+" "+d.Playing().Code.Values["word"]] = true
		}
	}
	if len(dealt) != 8 {
		t.Errorf("eight games dealt %v", dealt)
	}
}

func TestEachRevisionOfADroppedLevelIsALevelOfItsOwn(t *testing.T) {
	for title, want := range map[string]string{"Bear den\n": "Bear den 3", "": "den 3"} {
		d := screentest.RunIn(t, t.TempDir(), "")
		path := filepath.Join(t.TempDir(), "den.txt")
		for _, row := range []string{"o....", ".o...", "..o..", "o....", "..o.."} {
			screentest.WriteFile(t, path, title+".....\n.....\n"+row+"\n.....\n.....\n")
			if err := d.OpenFile(path); err != nil {
				t.Fatal(err)
			}
			for range 2 {
				if play := d.Playing(); play.Help != 0 || !strings.Contains(play.Code.Values["board"], row) {
					t.Errorf("%s is played as %v, with help %v", row, play.Code, play.Help)
				}
				d.Press(widget.KeyF2)
			}
		}
		if name := d.Playing().Code.Values["level"]; name != want {
			t.Errorf("the last is called %q, want %q", name, want)
		}
	}
}

func TestNewGamesFromANamedListAreDealtAfresh(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class3.txt")
	screentest.WriteFile(t, path, "[Pets]\ncat\ndog\nfish\nrat\nhen\npony\n")
	d := screentest.RunIn(t, t.TempDir(), `hangman list="`+path+`"`)
	dealt := map[string]game.Help{}
	for range 6 {
		dealt[d.Playing().Code.Values["word"]] = d.Playing().Help
		d.Press(widget.KeyF2)
	}
	if want := (map[string]game.Help{"cat": 0, "dog": 0, "fish": 0, "rat": 0, "hen": 0, "pony": 0}); !maps.Equal(
		dealt,
		want,
	) {
		t.Errorf("six games dealt %v", dealt)
	}
}

func TestAnotherFileOfTheSameNameNeverTakesALevelsName(t *testing.T) {
	const friends = "My level\n.....\n.....\n.....\n.....\n.....\n"
	for _, byHand := range []bool{false, true} {
		folder := t.TempDir()
		d := screentest.OpenEditor(t, folder, "maze")
		path := filepath.Join(folder, "Anna.txt")
		d.ClickOn("Save")
		if byHand {
			path = filepath.Join(folder, "levels", "maze", "Anna.txt")
		}
		screentest.WriteFile(t, path, friends)
		if err := d.OpenFile(path); err != nil {
			t.Fatal(err)
		}
		if play := d.Playing(); play.Help != 0 || play.Code.Values["level"] == "My level" {
			t.Errorf("the friend's is played as %v, with help %v", play.Code, play.Help)
		}
		if err := d.OpenCode(`maze level="My level"`); err != nil ||
			strings.Count(d.Playing().Code.Values["board"], "/") != 8 {
			t.Errorf("the name now opens %v, %v", d.Playing().Code, err)
		}
	}
}

func TestEveryLevelPlaysUnderANameOfItsOwn(t *testing.T) {
	longName := strings.Repeat("long ", 11) + "names"
	for _, name := range []string{"My level", "First light", "first-light", longName, `7" maze`} {
		for _, byHand := range []int{0, 1, 2} {
			folder := t.TempDir()
			boards := map[string]string{}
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
				screentest.WriteFile(t, path, name+"\n.....\n.....\n"+row+"\n.....\n.....\n")
				paths = append(paths, path)
			}
			d := screentest.RunIn(t, folder, "")
			for _, path := range paths {
				if err := d.OpenFile(path); err != nil || d.Playing().Help != 0 {
					t.Fatalf("%s, %d by hand: %v, %v", name, byHand, d.Playing(), err)
				}
				boards[d.Playing().Code.Values["level"]] = d.Playing().Code.Values["board"]
			}
			for level, board := range boards {
				if err := d.OpenCode(`maze level="` + level + `"`); err != nil || len(boards) != len(paths) ||
					d.Playing().Code.Values["board"] != board {
					t.Errorf("%d by hand: of %v, %s opens %v, %v", byHand, boards, level, d.Playing().Code, err)
				}
			}
		}
	}
}

func TestAnOwnLevelHasOneNameFromTheFirstPlayAndInEveryLanguage(t *testing.T) {
	for file, title := range map[string]string{"a.txt": "Spiraal\n", "first_light.txt": ""} {
		d := screentest.RunIn(t, t.TempDir(), "")
		path := filepath.Join(t.TempDir(), file)
		screentest.WriteFile(t, path, title+strings.Repeat(".....\n", 5))
		if err := d.OpenFile(path); err != nil {
			t.Fatal(err)
		}
		first := d.Playing()
		d.SetLanguage("et")
		if err := d.OpenCode(first.Settings.String()); err != nil || first.Help != 0 ||
			d.Playing().Code.String() != first.Code.String() {
			t.Errorf("%v, with help %v, opens again as %v, %v", first.Code, first.Help, d.Playing().Code, err)
		}
	}
}

func TestABrokenLevelIsNotTakenForAWordList(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	path := filepath.Join(t.TempDir(), "garden.txt")
	screentest.WriteFile(t, path, strings.Replace(screentest.OwnPicnic, "....#", "..x.#", 1))
	if d.OpenFile(path) == nil {
		t.Fatal("it opened")
	}
	screentest.RequireText(t, d, "line 6, column 3")
}

func TestAnotherBoardUnderAnOwnLevelsNameIsAGivenDeal(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	const mine = "mine\n.....\n.####\n.....\n####.\n.....\n"
	if _, err := d.Store().Levels("maze").Write("mine", []byte(mine)); err != nil {
		t.Fatal(err)
	}
	for board, want := range map[string]game.Help{
		"...../.####/...../####./.....": 0,
		"...../...../...../...../.....": game.GivenDeal,
	} {
		path := filepath.Join(t.TempDir(), "sent.parlour")
		if err := savefile.Write(path, playtest.Begin(t, "maze level=mine board="+board, "")); err != nil {
			t.Fatal(err)
		}
		if err := d.OpenFile(path); err != nil || d.Playing().Help != want {
			t.Errorf("%s: help %v, %v", board, d.Playing().Help, err)
		}
	}
}

func TestAnOwnWordListKeepsItsRecordsWhenTheDataFolderMoves(t *testing.T) {
	here := filepath.Join(t.TempDir(), "here")
	there := filepath.Join(t.TempDir(), "there")
	list := filepath.Join(t.TempDir(), "class3.txt")
	if err := os.WriteFile(list, []byte("ab\nba\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := driver.New(here)
	if err := d.OpenFile(list); err != nil {
		t.Fatal(err)
	}
	screentest.Enter(d, "a", "b")
	d.App.Close()
	if err := os.Rename(here, there); err != nil {
		t.Fatal(err)
	}
	d = screentest.RunIn(t, there, "hangman")
	settings := d.Playing().Settings
	if settings.Values["list"] != "words/en/class3.txt" || d.App.Sitting.Records().For(settings).Alone.Wins != 1 {
		t.Errorf("playing %v, with the records %v", settings, d.App.Sitting.Records().All())
	}
}

func TestABoardsSizeIsItsWidthAndHeight(t *testing.T) {
	if got := library.SizeOf("...../.###./....."); got != "5×3" {
		t.Error(got)
	}
}
