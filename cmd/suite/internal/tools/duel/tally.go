package main

import (
	"fmt"
	"math"
)

// The points for a game.
const (
	loss = 0
	draw = 0.5
	win  = 1
)

// tally counts the results of pairs of games.
type tally struct {
	games []float64
	pairs []float64 // the mean points of each
}

func (t *tally) add(first, second float64) {
	t.games = append(t.games, first, second)
	t.pairs = append(t.pairs, (first+second)/2)
}

func (t tally) count(points float64) (games int) {
	for _, scored := range t.games {
		if scored == points {
			games++
		}
	}
	return games
}

// score is the mean points of a game, and how far its 95% confidence interval reaches to either side.
// The two games of a pair share their opening, so it is the pairs that count as independent.
func (t tally) score() (mean, margin float64) {
	const standardErrors = 1.96
	count := float64(len(t.pairs))
	for _, points := range t.pairs {
		mean += points / count
	}
	var variance float64
	for _, points := range t.pairs {
		variance += (points - mean) * (points - mean) / (count - 1)
	}
	return mean, standardErrors * math.Sqrt(variance/count)
}

func (t tally) String() string {
	mean, margin := t.score()
	return fmt.Sprintf("%.1f%% ± %.1f (won %d, drawn %d, lost %d)",
		100*mean, 100*margin, t.count(win), t.count(draw), t.count(loss))
}
