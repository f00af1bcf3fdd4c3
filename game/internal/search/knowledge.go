// Package search plays the games for two. A game says what it knows in a
// Knowledge, and gets an adviser of every strength: iterative deepening over
// alpha-beta with a transposition table, and for some games a prover of long wins. What is
// proved is tracked apart from what is estimated, so no shortcut of the search can make a false claim.
package search

import (
	"context"
	"math/bits"

	"parlour/game"
	"parlour/game/internal/network"
	"parlour/game/internal/rules"
)

// Knowledge is what a game knows about its positions. The functions are asked
// only about unfinished positions, speak for the player to move, and must not
// change the position, unless their comments say otherwise. Several goroutines call them at once.
// Hash, Evaluate and Lead are required.
type Knowledge[P any] struct {
	// Hash tells apart any two positions of one game whose futures differ, so it
	// covers the turn, the score and any counter of moves. It need not look random.
	Hash func(*P) uint64
	// Evaluate estimates the prospects, from -7000 to 7000; any more is cut off.
	Evaluate func(*P) int
	// Lead is the evaluation that wins about three games in four.
	Lead int

	// Network returns what full strength evaluates with in place of Evaluate, or nil on a board that has none.
	Network func(*P) *network.Network
	// Picture draws a position for the Network. It gets its last picture back, and sets all that it uses.
	Picture func(*P, *network.Picture)
	// Variety is the most that the seed adds to the Network's score of a move. Those scores are
	// hardly ever equal, so without it every game would be the same. It costs a little strength.
	Variety int
	// Study is a slower and better Evaluate for full strength, which makes a search of its own.
	Study func(*P, Desk) int

	// Moves appends the moves worth a search. It may leave one out only if it
	// is certain that a move it keeps has at least as good an outcome.
	Moves func(*P, []rules.Move) []rules.Move
	// Promise guesses a move's worth, from -1000 to 1000; the highest is tried
	// first. A move below zero is searched less deeply, and not at all near the
	// horizon. A wrong guess costs strength, never truth.
	Promise func(*P, rules.Move) int
	// Forcing appends the moves, such as captures, to play out beyond the
	// horizon. The mover may decline them, and they must run out.
	Forcing func(*P, []rules.Move) []rules.Move
	// Verdict says what is certain without a search.
	Verdict func(*P) Verdict
	// NearEnd reports whether a search to the very end of the game might be done in time. All games must end soon.
	NearEnd func(*P) bool
	// Difficulty brings in the prover, which suits games that are won by a run of threats. It needs a Verdict.
	// It guesses how much harder a player's win is to prove than the score shows: from 0 to 20 doublings of the work.
	Difficulty func(*P, game.Player) int
	// Zoning lets the prover pass over the moves that have nothing to do with a threat.
	Zoning Zoning[P]
	// Reduce searches late moves of no Promise less deeply, which suits games with many moves.
	Reduce bool

	// Levels replaces the usual play of the strengths that it names.
	Levels map[game.Strength]Level
}

// Advise is the type of a game.Definition's Advise.
type Advise = func(context.Context, game.State, game.Budget) (game.Advice, error)

// Adviser returns an Advise that searches.
func Adviser[P any, R rules.Position[P]](knowledge Knowledge[P]) Advise {
	return func(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
		memory := newTable()
		defer memory.release()
		s := newSearcher[P, R](ctx, knowledge, rules.Of[P](state), budget, memory)
		var best choice
		if budget.Strength == game.Hard {
			best = s.chooseBest()
		} else {
			best = s.chooseAtLevel(knowledge.level(budget.Strength))
		}
		advice := game.Advice{Line: rules.Line(state, []rules.Move{best.move}), Depth: best.depth, Nodes: s.nodes}
		advice.Proven = best.proof.settled()
		if advice.Proven {
			advice.Value = int(best.proof.least) * game.Certain
		} else {
			advice.Value = prospects(best.score, s.Lead)
		}
		return advice, nil
	}
}

// prospects puts a score on the scale that all games share: the lead is about
// half of game.Certain, and nothing reaches the whole.
func prospects(score, lead int) int {
	return (game.Certain - 1) * score / (abs(score) + lead)
}

// ScoreOf undoes prospects: it is the score behind the Value of an Advice that is not proved.
func ScoreOf(value, lead int) float64 {
	return float64(lead*value) / float64(game.Certain-abs(value))
}

// Mix folds a word into a hash, for a position that does not fit in one:
// Mix(Mix(white, black), turn).
func Mix(hash, word uint64) uint64 { return bits.RotateLeft64(scramble(hash), 23) + word }

// scramble makes a word look random. No two words give the same result.
func scramble(word uint64) uint64 { return game.NewRandom(word).Uint64() }
