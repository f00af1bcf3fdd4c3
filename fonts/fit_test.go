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
		got := mono.Wrap(text, mono.Width("1234567"))
		if !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
	got := mono.Wrap("ab", 0)
	if !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("with no room: %q", got)
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"short": "short", "longer": "long…", "one two": "one…"} {
		got := mono.Shorten(text, mono.Width("12345"))
		if got != want {
			t.Errorf("%q is shortened to %q, want %q", text, got, want)
		}
	}
}
