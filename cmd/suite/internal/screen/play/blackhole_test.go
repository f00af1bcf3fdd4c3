package play_test

import "testing"

func TestBlackholeIsToldInWords(t *testing.T) {
	duelTelling{code: "blackhole size=5", moves: "b2n", happened: "A ship flies from b2 to b3."}.check(t)
	duelTelling{
		code:     "blackhole size=5",
		moves:    "b2n a5s b3e",
		happened: "A ship flies from b3 into the black hole.",
		look: "The squares run from a1 to e5. The black hole: c3. Amber ships: a1, e1 and d2. " +
			"Blue ships: a2, b4, d4 and e5.",
		diagram: []string{
			"5  . . . . B",
			"4  . B . B .",
			"3  . . O . .",
			"2  B . . A .",
			"1  A . . . A",
			"   a b c d e",
		},
		at: map[string]string{"c3": "Square c3: the black hole.", "a2": "Square a2: a blue ship."},
	}.check(t)
}

func TestBlackholeTakesALongCrookedDrag(t *testing.T) {
	for _, turned := range []bool{false, true} {
		b := showDuel(t, "blackhole size=5", "", turned)
		b.drag(b.Route("b2e")[0], b.Route("d2n")[1]) // beyond the ship's stop, and a row too far up
		b.requireLast(t, "b2e")
	}
}
