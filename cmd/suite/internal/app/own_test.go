package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"parlour/cmd/suite/internal/locale"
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
