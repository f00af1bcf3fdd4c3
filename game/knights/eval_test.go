package knights

import (
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/network"
)

var sized = arena.Sized(&Game.Definition)

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{4, 5, 6, 8} {
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

func TestTheNetworkBeatsThePlainEvaluation(t *testing.T) { arena.CheckNetwork(t, sized(6), knowledge) }

func TestLongProofsHold(t *testing.T) { arena.CheckProver(t, sized(6), knowledge, 6) }

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(6)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(6)) }

func BenchmarkLearn(b *testing.B) {
	arena.Learn(b, &Game.Definition, knowledge, arena.Course{
		Size: 6, Planes: planeCount, Symmetries: network.Turns, Positions: 8_000_000,
	})
}
