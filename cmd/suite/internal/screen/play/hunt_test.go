package play_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/screentest"
)

func TestHuntIsToldInWords(t *testing.T) {
	duelTelling{code: "hunt size=3", moves: "a1a2", happened: "One runs from a1 to a2."}.check(t)
	duelTelling{
		code:     "hunt size=3",
		moves:    "a1a2 b2b1",
		happened: "Runs from b2 to b1.",
		look: "The squares run from a1 to c3. Hounds: c1, a2, a3 and c3. Fox: b1. " +
			"Free squares next to the fox: a1 and b2.",
		at: map[string]string{"b1": "Square b1: the fox.", "a2": "Square a2: a hound."},
	}.check(t)
}

func TestTheLargeHuntWarnsTheHoundsAtTheStart(t *testing.T) {
	const warning = "On this field the hounds cannot win unless the fox makes a mistake."
	screentest.RequireText(t, screentest.Open(t, "hunt size=7"), warning)
	duelTelling{
		code: "hunt size=7",
		look: "The squares run from a1 to g7. Hounds: a1, g1, a7 and g7. Fox: d4. " +
			"Free squares next to the fox: d3, c4, e4 and d5. " + warning,
	}.check(t)
	for code, moves := range map[string]string{"hunt size=5": "", "hunt size=7": "a1a2 d4d3"} {
		if got := showDuel(t, code, moves, false).Prompt().ID; got != "hunt.pickHound" {
			t.Errorf("%s after %q prompts with %s", code, moves, got)
		}
	}
}

func TestOneClickMovesTheFox(t *testing.T) {
	b := showDuel(t, "hunt size=5", "a1a2", false)
	target := b.Route("c3c4")[1]
	b.drag(target, target)
	b.requireLast(t, "c3c4")
}
