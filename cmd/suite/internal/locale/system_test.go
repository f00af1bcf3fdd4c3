package locale

import (
	"strings"
	"testing"
)

func TestTheFirstPreferredLanguageThatWeHaveIsChosen(t *testing.T) {
	for preferred, want := range map[string]Language{
		"hu-HU":       "hu",
		"et-EE":       "et",
		"en-EE":       English, // the region does not choose the language
		"ro-MD":       "ro",
		"mo":          "ro", // the old code for Moldovan
		"fi et":       "et",
		"fi-FI ru hu": "hu",
		"en-GB hu":    English,
		"hu en":       "hu",
		"de":          English,
		"de-AT hu":    "hu",
		"C":           English,
		"?! ro":       "ro",
		"":            English,
	} {
		got := bestFor(strings.Fields(preferred))
		if got != want {
			t.Errorf("%q: got %s, want %s", preferred, got, want)
		}
	}
}
