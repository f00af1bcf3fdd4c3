package engine

import (
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

func TestFollowingExplainFinishesEveryPuzzle(t *testing.T) {
	const mostMoves = 2000
	for _, g := range catalog.Games() {
		if !coach.Solvable(&g.Definition) {
			continue
		}
		c := connect(t)
		c.ok("new " + string(g.ID) + " seed=3")
		for moves := 0; ask[shown](c, "show").Result == "playing"; moves++ {
			hint := ask[explanation](c, "explain 1")
			if hint.Text == "" || hint.Marks == nil || moves == mostMoves {
				t.Fatalf("%s, move %d: %+v", g.ID, moves, hint)
			}
			c.ok("play " + string(hint.Move))
		}
		if result := ask[shown](c, "show").Result; result != "won" {
			t.Errorf("%s is %s", g.ID, result)
		}
	}
}

func TestExplainGivesTheAnswerOfADrill(t *testing.T) {
	for _, id := range []string{"breakthrough", "knights", "blackhole"} {
		c := connect(t)
		c.ok("new " + id)
		start := ask[shown](c, "show").Board
		drill := ask[exercise](c, "drill 2 5")
		if board := ask[shown](c, "show").Board; board != start {
			t.Errorf("%s: the drill changed the game to %s", id, board)
		}
		for _, move := range drill.Moves {
			c.ok("play " + string(move))
		}
		hint := ask[explanation](c, "explain 1")
		if hint.Move != drill.Answer || hint.Reason != game.Forces || hint.Count != 2 {
			t.Errorf("%s: the answer is %s, and the hint %+v", id, drill.Answer, hint)
		}
	}
}

func TestAWrongDrillOrExplainSaysWhy(t *testing.T) {
	for commands, want := range map[string]string{
		"new hanoi\ndrill 1 1":    "games for two",
		"new boxes\ndrill 4 1":    "LEVEL",
		"new boxes\ndrill 1":      "a level and a seed",
		"new boxes\ndrill 1 -2":   "a level and a seed",
		"new colorseq\nexplain":   "hint",
		"new boxes\nexplain soon": "MS",
	} {
		answer := replies(t, commands)[1]
		if !strings.HasPrefix(answer, "error ") || !strings.Contains(answer, want) {
			t.Errorf("%q gives %q", commands, answer)
		}
	}
}
