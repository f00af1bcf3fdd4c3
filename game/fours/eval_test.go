package fours

import (
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/network"
)

var sized = arena.Sized(&Game.Definition)

func TestSmallBoardIsPerfect(t *testing.T) { arena.CheckPerfect[position](t, sized(3), 1) }

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{4, 5, 7} {
		arena.CheckEndgames[position](t, sized(size), 2)
	}
}

func TestTheNetworkBeatsThePlainEvaluation(t *testing.T) { arena.CheckNetwork(t, sized(5), knowledge) }

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(5)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(5)) }

func BenchmarkLearn(b *testing.B) {
	arena.Learn(b, &Game.Definition, knowledge, arena.Course{
		Size: 5, Planes: planeCount, Symmetries: network.Turns, Positions: 3_000_000,
	})
}
