package wording

import "testing"

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"hanoi discs=3":           "hanoi discs=3",
		"Towers of Hanoi discs=3": "hanoi discs=3",
		"attores size=6":          "breakthrough size=6",
		"hangman sea horse":       `hangman word="sea horse"`,
		"Akasztófa alma lang=hu":  "hangman lang=hu word=alma",
	} {
		if code, err := ReadCode(typed); err != nil || code.String() != want {
			t.Errorf("%q gives %s, %v; want %s", typed, code, err, want)
		}
	}
	for _, typed := range []string{"", "chess", "hanoi three"} {
		if code, err := ReadCode(typed); err == nil {
			t.Errorf("%q gives %s", typed, code)
		}
	}
}
