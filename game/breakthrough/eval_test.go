package breakthrough

import (
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/network"
)

var sized = arena.Sized(&Game.Definition)

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{6, 8, 10} {
		arena.CheckEndgames[position](t, sized(size), 2)
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

func TestTheNetworksBeatThePlainEvaluation(t *testing.T) {
	for size := minSize; size <= maxSize; size++ {
		arena.CheckNetwork(t, sized(size), knowledge)
	}
}

func TestLongProofsHold(t *testing.T) { arena.CheckProver(t, sized(8), knowledge, 6) }

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(8)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(8)) }

func BenchmarkLearn(b *testing.B) {
	positions := map[int]int{6: 600_000, 7: 600_000, 8: 2_000_000, 9: 1_200_000, 10: 2_000_000}
	tutored := map[int]int{9: 150_000, 10: 150_000}
	for size := minSize; size <= maxSize; size++ {
		arena.Learn(b, &Game.Definition, knowledge, arena.Course{
			Size: size, Planes: planeCount, Symmetries: network.Mirrors, Positions: positions[size],
			Tutored: tutored[size],
		})
	}
}
