package blackhole

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/network"
	"parlour/game/internal/rules"
)

var sized = arena.Sized(&Game.Definition)

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{5, 7, 9} {
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

func TestSmallBoardIsWonInNinePlies(t *testing.T) {
	state := rules.Start(opening(5))
	plies := 0
	for ; state.Result() == game.Playing; plies++ {
		advice, err := Game.Advise(t.Context(), state, game.Budget{Nodes: 250_000})
		if err != nil || !advice.Proven || (advice.Value > 0) != (state.Turn() == game.First) {
			t.Fatalf("%s: got %+v, %v; want a proved win for the first player", state.Board(), advice, err)
		}
		state, err = state.Play(advice.Line[0])
		if err != nil {
			t.Fatal(err)
		}
	}
	if plies != 9 || state.Result() != game.FirstWins {
		t.Errorf("the result is %v after %d plies", state.Result(), plies)
	}
}

func TestTheNetworkBeatsThePlainEvaluation(t *testing.T) { arena.CheckNetwork(t, sized(7), knowledge) }

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(7)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(7)) }

func BenchmarkLearn(b *testing.B) {
	arena.Learn(b, &Game.Definition, knowledge, arena.Course{
		Size: 7, Planes: planeCount, Symmetries: network.Turns, Positions: 1_000_000,
	})
}
