package play_test

import (
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

func TestKnightsIsToldInWords(t *testing.T) {
	duelTelling{
		code:     "knights size=4",
		moves:    "a1b3 d1c3 b3c1",
		happened: "A knight jumps from b3 to c1. Square c1 turns white.",
		look: "The squares run from a1 to d4. White knights: c1 and d4. Black knights: c3 and a4. " +
			"White squares: c1 and b3. Black squares: c3.",
		at: map[string]string{"b3": "Square b3: white.", "a4": "Square a4: grey, with a black knight."},
	}.check(t)
}

func TestKnightsTellsOfAPass(t *testing.T) {
	random := game.NewRandom(1)
	for range 5000 {
		state := playtest.Begin(t, "knights size=4", "").Current()
		for state.Result() == game.Playing {
			before := state
			state, _ = state.Play(anyDuelMove(state, random))
			if state.Last() == game.Pass {
				requireDuelSentences(t, catalog.MustFind("knights").Narration.Happened(before, state))
				return
			}
		}
	}
	t.Fatal("no game had a pass")
}
