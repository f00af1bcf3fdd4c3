package fonts

import (
	"slices"
	"testing"
)

var mono = Font{Role: Mono, Size: 10}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":              {""},
		"one two three": {"one two", "three"},
		"well-known":    {"well-", "known"},
		"one\n\ntwo":    {"one", "", "two"},
		"tűzoltóautó x": {"tűzoltó", "autó x"},
	} {
		if got := mono.Wrap(text, mono.Width("1234567")); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
	if got := mono.Wrap("ab", 0); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("with no room: %q", got)
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"short": "short", "longer": "long…", "one two": "one…"} {
		if got := mono.Shorten(text, mono.Width("12345")); got != want {
			t.Errorf("%q is shortened to %q, want %q", text, got, want)
		}
	}
}

func TestEveryTypefaceHasTheLettersOfOurLanguages(t *testing.T) {
	for role, typeface := range typefaces {
		for _, letter := range "šžõäöüáéíóőúűăâîșțŠŽÕÄÖÜÁÉÍÓŐÚŰĂÂÎȘȚ×·–…←→↑↓•“”„«»" {
			if _, has := typeface().ruler.GlyphAdvance(letter); !has {
				t.Errorf("role %d lacks %c", role, letter)
			}
		}
	}
}
