package push

import (
	"strconv"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

func TestDrillsHaveOneWinningMove(t *testing.T) {
	check := arena.OnlyMove{
		Key: func(state game.State) string {
			return state.Board() + strconv.Itoa(rules.Of[position](state).movesLeft)
		},
		Left: func(state game.State) int {
			return rules.Of[position](state).movesLeft
		},
		Feasible: game.DrillLevels * movesPerRound,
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
	for size := minSize; size <= maxSize; size++ {
		boards = append(boards, sized(size))
	}
	return boards
}
