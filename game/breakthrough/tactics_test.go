package breakthrough

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/search"
)

// winsWithin is minimax on the rules alone.
func winsWithin(p position, player game.Player, plies int) bool {
	if p.result != game.Playing || plies == 0 {
		return p.result == player.Win()
	}
	chooses := p.Turn() == player
	for _, move := range p.Moves(nil) {
		after := p
		after.Apply(move)
		if winsWithin(after, player, plies-1) == chooses {
			return chooses
		}
	}
	return !chooses
}

func TestRacesEndAsTheVerdictSays(t *testing.T) {
	random := game.NewRandom(1)
	seen := map[int]int{}
	for number := range 150 {
		for p := opening(6 + number%5); p.result == game.Playing; {
			if verdict := p.verdict(); verdict != search.Unknown() && (verdict.Plies > 1 || number < 5) &&
				seen[verdict.Plies] < 60 {
				winner := p.Turn()
				if verdict.Least == search.Loss {
					winner = winner.Other()
				}
				seen[verdict.Plies]++
				if !winsWithin(p, winner, verdict.Plies) {
					t.Fatalf("%s, player %d: %+v is false", p.Board(), p.Turn(), verdict)
				}
			}
			moves := p.Moves(nil)
			p.Apply(moves[random.Below(len(moves))])
		}
	}
	if len(seen) != 4 {
		t.Errorf("the races seen, by length, are %v; want some of 1, 2, 3 and 5 plies", seen)
	}
}
