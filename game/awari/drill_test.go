package awari

import (
	"fmt"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

func TestDrillsHaveOneWinningMove(t *testing.T) {
	check := arena.OnlyMove{
		Key: func(state game.State) string {
			return fmt.Sprint(state.Board(), state.Turn(), rules.Of[position](state).extra)
		},
		Left: func(state game.State) int {
			p := rules.Of[position](state)
			return p.inBowls()
		},
		Feasible: 2 * pebblesPerLevel,
		Choices:  2,
	}
	for _, board := range everyBoard() {
		check.Check(t, board, 3)
	}
}

func BenchmarkDrills(b *testing.B) {
	for _, board := range everyBoard() {
		arena.TimeDrills(b, board)
	}
}

func everyBoard() (boards []arena.Board) {
	for bowls := 4; bowls <= 2*maxBowls; bowls += 2 {
		for _, stores := range []string{"both", "own"} {
			options := fmt.Sprintf("bowls=%d stores=%s", bowls, stores)
			boards = append(boards, arena.Board{Game: &Game.Definition, Options: options})
		}
	}
	return boards
}
