package hangman

import (
	"strings"
	"testing"
)

func TestAWordsOwnClueGoesBeforeItsCategory(t *testing.T) {
	for entry, want := range map[string]string{
		"cat: It purrs":                    "it purrs",
		"cat: a cat's life":                "pets",
		"cat":                              "pets",
		"cat: " + strings.Repeat("z", 200): strings.Repeat("z", 97) + "...",
	} {
		code := begin(t, "list=x", "; Parlour word list 2\n[Pets]\n"+entry).Code
		if got := code.Values[clueKey]; got != want {
			t.Errorf("%q has the clue %q", entry, got)
		}
		if _, err := Game.Begin(code, nil); err != nil {
			t.Errorf("%v does not open again: %v", code, err)
		}
	}
}
