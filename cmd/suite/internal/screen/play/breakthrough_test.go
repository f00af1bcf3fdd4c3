package play_test

import "testing"

func TestBreakthroughIsToldInWords(t *testing.T) {
	duelTelling{code: "breakthrough size=6", moves: "c2c3", happened: "A pawn steps from c2 to c3."}.check(t)
	duelTelling{
		code:     "breakthrough size=6",
		moves:    "c2c3 d5d4 c3d4",
		happened: "The pawn from c3 captures the one on d4.",
		look: "The squares run from a1 to f6. " +
			"White pawns, heading for row 6: a1, b1, c1, d1, e1, f1, a2, b2, d2, e2, f2 and d4. " +
			"Black pawns, heading for row 1: a5, b5, c5, e5, f5, a6, b6, c6, d6, e6 and f6.",
		at: map[string]string{"d4": "Square d4: a white pawn.", "c2": "Square c2: empty."},
	}.check(t)
}
