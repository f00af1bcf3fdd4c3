package play_test

import "testing"

func TestFoursIsToldInWords(t *testing.T) {
	duelTelling{
		code:     "fours size=3",
		moves:    "a1 a1 a1 a2",
		happened: "One more pip on a1, a2, b2 and a3. Brought to four and won: a1 and a2.",
		look: "The squares run from a1 to c3. With 3 pips: b1. With 1 pip: b2 and a3. " +
			"With 0 pips: c1, c2, b3 and c3. Won by Blue: a1 and a2.",
		diagram: []string{"3  1 0 0", "2  B 1 0", "1  B 3 0", "   a b c"},
		at:      map[string]string{"a1": "Square a1: won by Blue.", "b2": "Square b2: 1 pip."},
	}.check(t)
}
