// Package grading goes through a played game and finds where it went wrong.
package grading

import (
	"context"
	"errors"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

// Grade is the coach's opinion of one move.
type Grade uint8

// The grades.
const (
	Fine Grade = iota
	Mistake
	Blunder
)

// The losses of prospects, out of game.Certain, that earn a grade in a game for two.
const (
	mistakeLoss = 250
	blunderLoss = 600
)

// The wastes of moves, or of minutes, that earn a grade in a puzzle.
const (
	mistakeWaste = 1
	// unprovenMistakeWaste is higher, since a search that has proved nothing may itself be a move out.
	unprovenMistakeWaste = 2
	blunderWaste         = 4
)

// Finding is what the coach makes of one position.
type Finding struct {
	// Known is false until the position has been looked at, and if the search found nothing in time.
	Known bool
	// Value is the first player's prospects in a game for two, and the cost still to pay in a puzzle.
	Value int
	// Hopeless marks a puzzle that can no longer be won.
	Hopeless bool
	// Proven says that Value is exact, and no estimate.
	Proven bool
	// Best is the best move that was found.
	Best game.Move
	// Fault says what was wrong with the move that was played here, if it is not Fine.
	Fault game.Reason
}

// Review holds a finding for each position of a game, as they come in.
type Review struct {
	// Play is the review's own copy of the game.
	Play *game.Playthrough
	// Findings has one entry for the start, and one for the position after each move.
	Findings []Finding
	// Complete says that all the findings have come in.
	Complete bool

	revealed map[int]bool // by the move's number
}

// New returns a review of the moves up to a playthrough's place, with nothing found yet.
func New(play *game.Playthrough) *Review {
	return &Review{Play: play.Snapshot(), Findings: make([]Finding, play.Place()+1), revealed: map[int]bool{}}
}

// Graded reports whether the moves can be judged. The others are only replayed.
func (r *Review) Graded() bool {
	d := r.Play.Definition
	return d.Advise != nil && !d.Guessing && !d.OnTheClock() && !r.Programmed()
}

// Programmed reports whether the moves are those of a robot's own program.
func (r *Review) Programmed() bool { return r.Play.Definition.Players() == 1 && r.Play.Watched() }

// Analyse looks at each position for at most the given time, and hands each
// finding to report. It goes from the end backward, so that what is proved of
// a position can correct the one before. It does not touch Findings, and may
// run on another goroutine.
func (r *Review) Analyse(ctx context.Context, limit time.Duration, report func(place int, found Finding)) {
	play := r.Play.Snapshot()
	var after Finding
	for place := len(r.Findings) - 1; place >= 0; place-- {
		play.Seek(place)
		found := Examine(ctx, play, limit)
		if after.Known && !found.Proven {
			found = r.corrected(place, found, after)
		}
		if r.gradeBetween(place+1, found, after) != Fine {
			found.Fault = r.fault(ctx, place+1, found, after)
		}
		if ctx.Err() != nil {
			return
		}
		report(place, found)
		after = found
	}
}

// Examine judges the current position of a playthrough, for at most the given time.
func Examine(ctx context.Context, play *game.Playthrough, limit time.Duration) Finding {
	state := play.Current()
	result := state.Result()
	if result != game.Playing {
		return finalFinding(result)
	}
	advice, err := coach.Ask(ctx, play, limit, game.Budget{})
	if err != nil {
		hopeless := errors.Is(err, game.ErrUnwinnable)
		return Finding{Known: hopeless, Proven: hopeless, Hopeless: hopeless}
	}
	value := advice.Value * sign(state.Turn())
	return Finding{Known: true, Value: value, Proven: advice.Proven, Best: advice.Line[0]}
}

// finalFinding judges a position in which the game is over.
func finalFinding(result game.Result) Finding {
	found := Finding{Known: true, Proven: true, Hopeless: result == game.Lost}
	switch result {
	case game.FirstWins:
		found.Value = game.Certain
	case game.SecondWins:
		found.Value = -game.Certain
	}
	return found
}

// sign turns a mover's prospects into the first player's, and back.
func sign(mover game.Player) int {
	if mover == game.Second {
		return -1
	}
	return 1
}

// corrected takes the move that was played as the best, where it turned out better than what the search found.
func (r *Review) corrected(place int, found, after Finding) Finding {
	number := place + 1
	played := Finding{Known: true, Value: after.Value, Best: r.Move(number)}
	if r.Play.Definition.Players() == 1 {
		played.Value += r.cost(number)
		asGood := !found.Known || played.Value <= found.Value
		if asGood && !after.Hopeless {
			return played
		}
		return found
	}
	if found.Best == played.Best || r.loss(number, found, after) < 0 {
		return played
	}
	return found
}

// Move is the move with that number, from 1.
func (r *Review) Move(number int) game.Move { return r.Play.Step(number).State.Last() }

// Mover is the player who made the move of that number.
func (r *Review) Mover(number int) game.Player { return r.Play.Step(number - 1).State.Turn() }

// loss is how much a move in a game for two lowered the prospects of the player who made it.
func (r *Review) loss(number int, before, after Finding) int {
	return sign(r.Mover(number)) * (before.Value - after.Value)
}

// cost is what the puzzle's move of that number counts for.
func (r *Review) cost(number int) int {
	return costBetween(r.Play.Step(number-1).State, r.Play.Step(number).State)
}

// costBetween is what a puzzle's move counts for: one, or what it adds to the score.
func costBetween(before, after game.State) int {
	if len(after.Score()) == 0 {
		return 1
	}
	return after.Score()[0] - before.Score()[0]
}

// Grade judges the move with that number. It is Fine until both its positions are known.
func (r *Review) Grade(number int) Grade {
	if number == 0 {
		return Fine
	}
	return r.gradeBetween(number, r.Findings[number-1], r.Findings[number])
}

// gradeBetween judges a move by the findings before and after it.
func (r *Review) gradeBetween(number int, before, after Finding) Grade {
	if !before.Known || !after.Known || before.Hopeless || before.Best == r.Move(number) {
		return Fine
	}
	if r.Play.Definition.Players() == 2 {
		return grade(r.loss(number, before, after), mistakeLoss, blunderLoss)
	}
	if after.Hopeless {
		return Blunder
	}
	return wasteGrade(r.waste(number, before, after), before.Proven && after.Proven)
}

// waste is how much a puzzle's move added to the cost of the whole solution.
func (r *Review) waste(number int, before, after Finding) int {
	return r.cost(number) + after.Value - before.Value
}

// wasteGrade judges a waste in a puzzle.
func wasteGrade(waste int, proven bool) Grade {
	if proven {
		return grade(waste, mistakeWaste, blunderWaste)
	}
	// The waste is only an estimate, so it is never called a blunder.
	return min(Mistake, grade(waste, unprovenMistakeWaste, blunderWaste))
}

// grade says which of two thresholds a loss has reached.
func grade(loss, mistake, blunder int) Grade {
	switch {
	case loss >= blunder:
		return Blunder
	case loss >= mistake:
		return Mistake
	}
	return Fine
}
