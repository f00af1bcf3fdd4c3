package colorseq

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestTheFontHasEveryLetterOfFourLanguages(t *testing.T) {
	const letters = "abcdefghijklmnopqrstuvwxyz" + "šžõäöü" + "áéíóöőúüű" + "ăâîșț"
	for _, letter := range letters + strings.ToUpper(letters) + "0123456789?" {
		if len(font()[letter]) == 0 {
			t.Errorf("there is no glyph for %c", letter)
		}
	}
}

func TestGlyphsFillTheirCellsAndDiffer(t *testing.T) {
	owners := map[string]rune{}
	for letter, g := range font() {
		dots := strings.Join(g, "")
		if letter != ' ' &&
			(len(g) != glyphHeight || len(dots) != glyphWidth*glyphHeight || strings.Trim(dots, ".#") != "") {
			t.Errorf("%c is drawn as %q", letter, g)
		}
		if other, taken := owners[dots]; taken {
			t.Errorf("%c looks like %c", letter, other)
		}
		owners[dots] = letter
	}
}

// A game cannot import the app's translator, so this reads the catalog's files.
func TestTheDisplayCanShowItsTextsInEveryLanguage(t *testing.T) {
	paths, err := filepath.Glob("../../cmd/suite/internal/locale/messages/*/colorseq.toml")
	if err != nil {
		t.Fatal(err)
	}
	widest := strings.NewReplacer("{{.Level}}", "999", "{{.Done}}", "998")
	checked := 0
	for _, path := range paths {
		var catalog struct {
			Colorseq struct{ LCD map[string]string }
		}
		if _, err := toml.DecodeFile(path, &catalog); err != nil {
			t.Fatal(err)
		}
		for id, text := range catalog.Colorseq.LCD {
			t.Run(filepath.Base(filepath.Dir(path))+"/"+id, func(t *testing.T) { checkFits(t, widest.Replace(text)) })
			checked++
		}
	}
	if checked == 0 {
		t.Fatal("the catalog has no text for the display")
	}
}

func checkFits(t *testing.T, text string) {
	t.Helper()
	lines := strings.Split(text, "\n")
	if len(lines) > lcdRows {
		t.Errorf("%q has %d lines", text, len(lines))
	}
	for _, line := range lines {
		if width := len([]rune(line)); width > lcdColumns {
			t.Errorf("%q has %d characters", line, width)
		}
		for _, letter := range line {
			if _, known := font()[letter]; !known {
				t.Errorf("%q: there is no glyph for %q", line, letter)
			}
		}
	}
}
