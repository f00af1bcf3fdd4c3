package play_test

import "testing"

func TestAwariIsToldInWords(t *testing.T) {
	duelTelling{
		code:     "awari bowls=12",
		moves:    "1",
		happened: "6 pebbles are sown from bowl 1. The last lands in Amber's store. That earns another move.",
		look: "Amber's bowls, from 1 to 6: 0, 7, 7, 7, 7 and 7. Amber's store: 1 pebble. " +
			"Blue's bowls, from 1 to 6: 6, 6, 6, 6, 6 and 6. Blue's store: 0 pebbles. " +
			"This is the extra move, and it cannot earn another.",
	}.check(t)
	duelTelling{
		code:  "awari bowls=6",
		moves: "1",
		diagram: []string{
			"         3    2    1",
			"B [ 0] ( 7) ( 7) ( 7)",
			"       ( 0) ( 7) ( 7) [ 1] A",
			"         1    2    3",
		},
		at: map[string]string{
			"3":  "Blue's bowl 3: 7 pebbles. Opposite is Amber's bowl 1: 0 pebbles.",
			"a1": "Amber's bowl 1: 0 pebbles. Opposite is Blue's bowl 3: 7 pebbles.",
		},
	}.check(t)
	duelTelling{
		code:  "awari bowls=4",
		moves: "2 1 2 1 2",
		happened: "5 pebbles are sown from bowl 2. The last lands in Amber's bowl 1. " +
			"That bowl was empty, so 2 pebbles go to the store.",
	}.check(t)
}
