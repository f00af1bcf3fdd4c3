package arena

import (
	"fmt"
	"os"
	"testing"

	"parlour/game"
	"parlour/game/internal/network"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// Course says how the network for one size of board is learnt.
type Course struct {
	Size int
	// Planes is how many of them the game's pictures use.
	Planes int
	// Symmetries is network.Mirrors or network.Turns.
	Symmetries func(size int) []network.Symmetry
	// Positions is how many it plays through.
	Positions int
	// Tutored is how many of the first of those are judged by the plain evaluation. In a long game a network
	// that knows nothing plays so aimlessly that the end says too little about the beginning.
	Tutored int
}

// Learn starts a network from nothing, lets it play itself and learn from those games by turns,
// and writes its file. The result does not depend on the number of cores.
func Learn[P any, R rules.Position[P]](b *testing.B, d *game.Definition, k search.Knowledge[P], course Course) {
	b.Run(fmt.Sprint(course.Size), func(b *testing.B) {
		trainer := network.NewTrainer(course.Planes, course.Symmetries(course.Size))
		k.Variety = 0 // these games have random moves enough
		judgingBy := func(judge *network.Network) selfPlayer[P] {
			k.Network = func(*P) *network.Network { return judge }
			start := Sized(d)(course.Size).begin(b, 0)
			return selfPlayer[P]{start: start, advise: search.Adviser[P, R](k), draw: k.Picture}
		}
		miss := train(b, trainer, course, judgingBy(nil), judgingBy(trainer.Network))
		b.ReportMetric(miss, "squared-miss")
		write(b, network.FileName(course.Size), trainer.Network)
	})
}

// train plays rounds of games until the course is over, and studies the latest after each round.
// It returns the mean squared miss at the end.
func train[P any](b *testing.B, trainer *network.Trainer, course Course, tutor, pupil selfPlayer[P]) (miss float64) {
	const (
		gamesInRound = 200
		remembered   = 500_000 // examples
		replays      = 12      // how often an example is studied, on average
		firstStride  = 2.5e-4  // which falls evenly to nothing
		averagedOver = 100     // steps
	)
	var examples []network.Example
	seen := 0
	for round := 0; seen < course.Positions; round++ {
		player := pupil
		if seen < course.Tutored {
			player = tutor
		}
		fresh := player.playGames(b, round*gamesInRound, gamesInRound)
		stride := firstStride * (1 - float64(seen)/float64(course.Positions))
		seen += len(fresh)
		examples = append(examples, fresh...)
		// The older half was played by a much weaker network.
		kept := min(len(examples), remembered, len(fresh)+seen/2)
		examples = examples[len(examples)-kept:]
		for range replays * len(fresh) / network.BatchSize {
			miss += (trainer.Step(examples, float32(stride)) - miss) / averagedOver
		}
	}
	return miss
}

func write(b *testing.B, name string, learnt *network.Network) {
	data, err := learnt.Encode()
	if err == nil {
		err = os.WriteFile(name, data, 0o644)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// CheckNetwork fails unless a board's network, on a small budget, clearly beats the plain evaluation on the same.
// So it fails if the picture has changed and the network was not learnt anew.
func CheckNetwork[P any, R rules.Position[P]](t *testing.T, board Board, k search.Knowledge[P]) {
	t.Helper()
	const (
		games, nodes = 40, 1000
		leastScore   = 0.6
	)
	playerOf := func(advise search.Advise) player {
		return func(state game.State, random *game.Random) game.Move {
			advice, _ := advise(t.Context(), state, game.Budget{Nodes: nodes, Seed: random.Uint64()})
			return advice.Line[0]
		}
	}
	k.Network = nil
	learnt := playerOf(board.Game.Advise)
	plain := playerOf(search.Adviser[P, R](k))
	if score := board.match(t, games, learnt, plain).score(); score < leastScore {
		t.Errorf("%s: the network scores %.2f", board.Options, score)
	}
}
