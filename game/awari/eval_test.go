package awari

import (
	"testing"

	"parlour/game/internal/arena"
)

func boardOf(options string) arena.Board {
	return arena.Board{Game: &Game.Definition, Options: options}
}

func TestSmallBoardIsPerfect(t *testing.T) { arena.CheckPerfect[position](t, boardOf("bowls=4"), 20) }

func TestEndgamesArePerfect(t *testing.T) {
	for _, options := range []string{"bowls=8", "bowls=12 stores=own"} {
		arena.CheckEndgames[position](t, boardOf(options), 3)
	}
}

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, boardOf("bowls=8")) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, boardOf("bowls=12")) }
