package brought_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
	"parlour/levels/wordfile"
)

func english(err error) string { return locale.For(locale.English).Say(game.Explain(err)) }

func example(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// stepsOf has the game itself find the shortest way through a maze.
func stepsOf(t *testing.T, level *brought.Level) int {
	t.Helper()
	play, err := catalog.Begin(game.Code{Game: level.Game}.With(game.BoardKey, level.Level.Board()), nil)
	if err != nil {
		t.Fatal(err)
	}
	advice, err := play.Definition.Advise(t.Context(), play.Current(), game.Budget{})
	if err != nil {
		t.Fatal(err)
	}
	return len(advice.Line)
}

type answer struct {
	Kind    string
	Words   []wordfile.Entry
	Skipped []int
	Steps   int
}

func TestTheExamplesGiveTheirAnswers(t *testing.T) {
	var answers map[string]answer
	if err := json.Unmarshal(example(t, "expected.json"), &answers); err != nil || len(answers) == 0 {
		t.Fatal(err)
	}
	for name, want := range answers {
		t.Run(name, func(t *testing.T) {
			file, err := brought.Read(example(t, name), "")
			code, wantsError := strings.CutPrefix(want.Kind, "an error that gives the code ")
			switch {
			case wantsError:
				if err == nil || !strings.HasSuffix(english(err), code) {
					t.Errorf("got %v", err)
				}
			case err != nil:
				t.Error(english(err))
			case want.Kind == "words":
				requireList(t, file.List, want)
			case file.Level == nil || want.Steps > 0 && stepsOf(t, file.Level) != want.Steps:
				t.Errorf("got %+v, want a maze of %d steps", file.Level, want.Steps)
			}
		})
	}
}

func requireList(t *testing.T, list *brought.List, want answer) {
	t.Helper()
	if list == nil {
		t.Fatal("it is no list")
	}
	var skipped []int
	for _, omission := range list.LeftOut {
		skipped = append(skipped, omission.Line)
	}
	if !slices.Equal(list.Entries, want.Words) || !slices.Equal(skipped, want.Skipped) {
		t.Errorf("got %q without the lines %v", list.Entries, skipped)
	}
}

func TestWhatIsNeitherSaysWhatItSeemsToBe(t *testing.T) {
	const prose = "It was a dark night, and the rain fell hard.\nNobody, not even the cat, went out of doors.\n"
	for text, want := range map[string]string{
		" \n\n":                                    "empty",
		"3\n1 2 3\n4 _ 6\n7 5 8\n":                 "slide board=1,2,3/4,0,6/7,5,8",
		"12.5,88\n13.1,92\n":                       "table of numbers",
		"<!DOCTYPE html>\n<p>otter</p>\n":          "web page",
		"{\n \"pets\": [\"cat\"]\n}\n":             "JSON",
		"import os\n\ndef main():\n    print(1)\n": "a program",
		"hanoi discs=3\nslide size=4\n":            "game codes",
		prose:                                      "running text",
		"%PDF-1.4\nobj\n":                          "not plain text",
		"<kvtml>\n<entries>\n<entry>":              "line 3: this KVTML word list is damaged",
		"Word,Hint,Topic\n":                        "no word in it",
		"Lesson: Towers\nhelp off\nhanoi\n":        "a lesson",
		"; Parlour word list 3\notter\n":           "newer version",
		" _ _ _\n|  _  |\n|_|  _|\n|_ _ _|\n":      "a maze drawn with _ and |",
		strings.Repeat("cat\n", 1<<18+1):           "larger than 1 MiB",
	} {
		file, err := brought.Read([]byte(text), "")
		if err == nil || !strings.Contains(english(err), want) {
			t.Errorf("%.30q gave %+v, %v; want %q", text, file.List, err, want)
		}
	}
}

func TestAFileThatACodeNamesIsNeverMisread(t *testing.T) {
	for _, c := range []struct{ code, file, want string }{
		{"hangman list=x seed=1", "Word\tHint\notter\tswims\n", "clue=swims"},
		{"hangman list=x", string(example(t, "maze-letters.txt")), "level of the game maze"},
		{"hangman list=x", "Den\n.....\n.....\n..x..\n.....\n.....\n", "level with a fault"},
		{"maze level=x", string(example(t, "maze-ones.txt")), "board=...#.../"},
		{"maze level=x", "otter\nheron\n", "word list, not a level"},
		{"maze level=x", ".....\n.....\n.....\n.....\n#....\n", "line 5, column 1: the start is blocked"},
		{"maze level=x", "11111\n00000\n11011\n00000\n11111\n", "no way leads"},
		{"maze level=x", "#####\n#  ##\n# # #\n#   #\n#####\n", "board="},
		{"maze level=x", "XXXXX\nXX  X\nX  XX\nXXXXX\nXXXXX\n", "open the file in the window"},
		{"maze level=x", "oooXo\noXoXo\nooXXo\noXXXo\noooXo\n", "either of its two marks"},
		{"picnic level=x", string(example(t, "maze-ones.txt")), "level of the game maze"},
	} {
		code, _ := catalog.Parse(c.code)
		files := func(string) ([]byte, error) { return []byte(c.file), nil }
		play, err := catalog.Begin(code, brought.For(code, files))
		var got string
		if err != nil {
			got = english(err)
		} else {
			got = play.Code.String()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s on %q gave %s, want %s", c.code, c.file, got, c.want)
		}
	}
}

// FuzzRead checks that whatever is understood comes back the same from its clean form.
func FuzzRead(f *testing.F) {
	names, _ := filepath.Glob("testdata/*")
	for _, name := range names {
		f.Add(example(f, filepath.Base(name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := brought.Read(data, "")
		switch {
		case err != nil:
		case file.Level != nil:
			again, err := brought.Read(file.Level.Clean(), "")
			if err != nil || again.Level == nil || again.Level.Level.Board() != file.Level.Level.Board() {
				t.Errorf("%q came back as %+v, %v", file.Level.Clean(), again.Level, err)
			}
		default:
			requireReadBack(t, file.List)
			for _, shape := range file.List.Shapes() {
				requireReadBack(t, file.List.Reshape(shape))
			}
		}
	})
}

func requireReadBack(t *testing.T, list *brought.List) {
	t.Helper()
	if list.Fault() != nil {
		return
	}
	clean, _ := list.Clean()
	again, err := brought.Read(clean, "")
	if err != nil || !slices.Equal(again.List.Entries, list.Entries) {
		t.Errorf("%q came back as %+v, %v", list.Entries, again.List, err)
	}
}

func BenchmarkAListAtTheLimit(b *testing.B) {
	var text strings.Builder
	for i := 0; text.Len() < 1<<20-20; i++ {
		word := []byte{byte('a' + i%26), byte('a' + i/26%26), byte('a' + i/676%26), byte('a' + i/17576%26)}
		text.WriteString(string(word) + " - a clue\n")
	}
	for b.Loop() {
		if _, err := brought.Read([]byte(text.String()), ""); err != nil {
			b.Fatal(err)
		}
	}
}
