package arena

import (
	"runtime"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"parlour/game"
	"parlour/game/internal/network"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// selfPlayer plays both sides of a game, to make examples.
type selfPlayer[P any] struct {
	start  game.State
	advise search.Advise
	draw   func(*P, *network.Picture)
}

// playGames plays a run of numbered games on all cores.
func (s selfPlayer[P]) playGames(b *testing.B, first, count int) []network.Example {
	games := make([][]network.Example, count)
	var players errgroup.Group
	players.SetLimit(runtime.GOMAXPROCS(0))
	for i := range games {
		players.Go(func() error {
			steps, err := s.playGame(b, game.NewRandom(uint64(first+i)))
			games[i] = s.examples(steps)
			return err
		})
	}
	if err := players.Wait(); err != nil {
		b.Fatal(err)
	}
	return slices.Concat(games...)
}

// step is a position of a game, with the result that its search expected for the mover.
type step struct {
	state    game.State
	expected float64
	// final says that the moves after it tell nothing more: it is proved, or the move made was not the search's.
	final bool
}

// playGame opens at random, and strays now and then, so that the network sees bad positions too.
func (s selfPlayer[P]) playGame(b *testing.B, random *game.Random) (steps []step, err error) {
	const (
		nodes          = 300 // for a move
		longestOpening = 6   // moves
		whim           = 12  // one move in so many is random
	)
	state := Wander(s.start, random, 1+random.Below(longestOpening))
	for state.Result() == game.Playing {
		advice, err := s.advise(b.Context(), state, game.Budget{Nodes: nodes, Seed: random.Uint64()})
		if err != nil {
			return nil, err
		}
		move := advice.Line[0]
		strays := random.Below(whim) == 0
		if strays {
			move = anyMove(state, random)
		}
		steps = append(steps, step{state, expected(advice), strays || advice.Proven})
		state, err = state.Play(move)
		if err != nil {
			return nil, err
		}
	}
	return steps, nil
}

// expected is the result that some advice foresees, from -1 to 1.
func expected(advice game.Advice) float64 {
	if advice.Proven {
		return float64(advice.Value) / game.Certain
	}
	return network.Expected(search.ScoreOf(advice.Value, network.Lead))
}

// examples goes back through a game. What a position proved to be worth is a blend of what
// its own search expected and what the later ones did, the nearest counting most.
func (s selfPlayer[P]) examples(steps []step) []network.Example {
	const foresight = 0.7 // the share of the later searches in the blend
	examples := make([]network.Example, len(steps))
	var later float64 // for the first player
	for i, step := range slices.Backward(steps) {
		sign := float64(search.OutcomeFor(step.state.Turn(), game.FirstWins))
		result := step.expected
		if !step.final {
			result += foresight * (sign*later - result)
		}
		later = sign * result
		position := rules.Of[P](step.state)
		s.draw(&position, &examples[i].Picture)
		examples[i].Result = float32(result)
	}
	return examples
}
