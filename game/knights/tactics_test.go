package knights

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

func winsAtOnce(p position) bool {
	return p.result == game.Playing && slices.ContainsFunc(p.Moves(nil), func(move rules.Move) bool {
		after := p
		after.Apply(move)
		return after.result == p.Turn().Win()
	})
}

func TestTacticsAgreeWithTheRules(t *testing.T) {
	random := game.NewRandom(1)
	dropped := 0
	for number := range 300 {
		for p := opening(4 + number%5); p.result == game.Playing; {
			if claimed := p.verdict().Least == search.Win; claimed != winsAtOnce(p) {
				t.Fatalf("%s, player %d: the verdict is %+v", p.Board(), p.Turn(), p.verdict())
			}
			moves := p.Moves(nil)
			kept := p.candidates(nil)
			for _, move := range moves {
				if slices.Contains(kept, move) {
					continue
				}
				dropped++
				after := p
				after.Apply(move)
				if len(kept) == 0 || !winsAtOnce(after) {
					t.Fatalf("%s: %s is left out, but does not lose at once", p.Board(), p.Format(move))
				}
			}
			p.Apply(moves[random.Below(len(moves))])
		}
	}
	if dropped == 0 {
		t.Error("no move was ever left out")
	}
}
