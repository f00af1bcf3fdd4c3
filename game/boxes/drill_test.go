package boxes

import (
	"fmt"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
)

func TestDrillsHaveOneWinningMove(t *testing.T) {
	check := arena.OnlyMove{
		Key: func(state game.State) string {
			return fmt.Sprint(state.Moves(), state.Score(), state.Turn())
		},
		Left: func(state game.State) int {
			return len(state.Moves())
		},
		Feasible: 12,
		Choices:  3,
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
	for size := minDots; size <= maxDots; size++ {
		boards = append(boards, sized(size))
	}
	return boards
}
