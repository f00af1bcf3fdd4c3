package arena

import (
	"flag"
	"math"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var (
	fitGames = flag.Int("arena.fit", 1500, "how many games a round of fitting has")
	fitNodes = flag.Int("arena.nodes", 1500, "how many positions a move of those games looks at")
)

// termsOf gives a position's weights, with what they count for the mover and for the opponent.
type termsOf[P any] func(*P) (weights []search.Weight, mine, theirs []int)

// example is a position's counts, each with its weight, and what the mover's prospects proved to be, from -1 to 1.
type example struct {
	weights   []*int
	counts    []float64
	prospects float64
}

// Fit lets the game play itself, and changes the weights in place so that its
// evaluation foretells how those games went. It does so once for each of b.N.
// The terms are the arguments of search.Weigh, or no weights if a position is too sharp to learn from.
func Fit[P any](b *testing.B, board Board, lead int, terms termsOf[P]) {
	b.Helper()
	for round := 0; b.Loop(); round++ {
		var examples []example
		for number := range *fitGames {
			seed := round*(*fitGames) + number
			examples = append(examples, selfPlay(b, board, seed, terms)...)
		}
		b.ReportMetric(descend(examples, float64(lead)), "error")
	}
}

// selfPlay plays a game with a random move now and then. What a position
// proved to be is a blend of the later searches' values, the nearest counting most.
func selfPlay[P any](b *testing.B, board Board, seed int, terms termsOf[P]) (examples []example) {
	b.Helper()
	const (
		whim      = 12   // one move in so many is random
		foresight = 0.75 // the share of the later values in the blend
	)
	type step struct {
		state   game.State
		value   float64
		strayed bool
	}
	var steps []step
	random := game.NewRandom(^uint64(seed))
	for state := board.opening(b, seed); state.Result() == game.Playing; {
		advice := board.advise(b.Context(), b, state, game.Budget{Nodes: *fitNodes, Seed: random.Uint64()})
		move := advice.Line[0]
		strays := random.Below(whim) == 0
		if strays {
			move = anyMove(state, random)
		}
		steps = append(steps, step{state, float64(advice.Value) / game.Certain, strays || advice.Proven})
		state = play(b, state, move)
	}
	var later float64 // for the first player
	for _, s := range slices.Backward(steps) {
		sign := float64(search.OutcomeFor(s.state.Turn(), game.FirstWins))
		e := example{prospects: s.value}
		position := rules.Of[P](s.state)
		if !s.strayed {
			e.prospects += foresight * (sign*later - s.value)
		}
		later = sign * e.prospects
		weights, mine, theirs := terms(&position)
		for term := range weights {
			e.weights = append(e.weights, &weights[term][0], &weights[term][1])
			e.counts = append(e.counts, float64(mine[term]), float64(theirs[term]))
		}
		if weights != nil {
			examples = append(examples, e)
		}
	}
	return examples
}

// descend lessens the mean squared error by gradient descent with Adam's steps, and returns what is left of it.
func descend(examples []example, lead float64) (meanError float64) {
	const (
		steps       = 300
		firstStride = 0.03 // which falls evenly to nothing
		shrinkage   = 1e-4 // a pull toward zero, which keeps rare terms modest
		// Adam keeps running averages of each slope and of its square. These are the newest one's shares.
		momentumShare, spreadShare = 0.1, 0.01
		tiny                       = 1e-9 // against dividing by zero
	)
	type parameter struct{ value, slope, momentum, spread float64 }
	parameters := map[*int]*parameter{}
	rows := make([][]*parameter, len(examples))
	for i, e := range examples {
		for _, weight := range e.weights {
			if parameters[weight] == nil {
				parameters[weight] = &parameter{value: float64(*weight) / lead}
			}
			rows[i] = append(rows[i], parameters[weight])
		}
	}
	for step := range steps {
		meanError = 0
		for i, e := range examples {
			var score float64
			for j, p := range rows[i] {
				score += p.value * e.counts[j]
			}
			scale := 1 / (1 + math.Abs(score)) // as the search turns a score into prospects
			miss := score*scale - e.prospects
			meanError += miss * miss / float64(len(examples))
			for j, p := range rows[i] {
				p.slope += miss * scale * scale * e.counts[j]
			}
		}
		for _, p := range parameters {
			slope := p.slope/float64(len(examples)) + shrinkage*p.value
			p.slope = 0
			p.momentum = (1-momentumShare)*p.momentum + momentumShare*slope
			p.spread = (1-spreadShare)*p.spread + spreadShare*slope*slope
			stride := firstStride * float64(steps-step) / steps
			p.value -= stride * p.momentum / (math.Sqrt(p.spread) + tiny)
		}
	}
	for weight, p := range parameters {
		*weight = int(math.Round(p.value * lead))
	}
	return meanError
}
