// Package coach turns a game's Advise into hints, solutions and par. The
// window and the engine both use it, so both give the same advice.
package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"parlour/game"
)

// Ask runs a game's adviser on the current position of a playthrough, for at most the given time.
func Ask(ctx context.Context, play *game.Playthrough, limit time.Duration, budget game.Budget) (game.Advice, error) {
	switch {
	case play.Current().Result() != game.Playing:
		return game.Advice{}, game.Say("move.over")
	case play.Definition.Advise == nil:
		return game.Advice{}, game.Say("advice.none")
	}
	// The adviser needs a moment to notice the deadline and to answer.
	const winddown = 2 * time.Millisecond
	ctx, cancel := withLimit(ctx, limit-min(winddown, limit/2))
	defer cancel()
	budget.Seed = rand.Uint64()
	return play.Definition.Advise(ctx, play.Current(), budget)
}

// Solvable reports whether a game's advice is a whole win: that is so for one
// player, unless the game hides its answer.
func Solvable(d *game.Definition) bool { return d.Players() == 1 && d.Advise != nil && !d.Guessing }

// Plan is a puzzle's solution, kept while the player follows it. It gives way
// only to a shorter one that does not turn back, so hints never go in circles.
// The zero Plan is empty.
type Plan struct {
	from   game.State
	advice game.Advice
	// followed is how many moves of this plan, and of those that it replaced, have been played.
	followed int
}

// Follow moves the plan on by the moves that were played since it was made.
// It is empty afterwards if they were not its own.
func (p Plan) Follow(play *game.Playthrough) Plan {
	line := p.advice.Line
	for made := 0; made <= min(len(line), play.Place()); made++ {
		if play.Step(play.Place()-made).State != p.from {
			continue
		}
		for i, move := range line[:made] {
			if play.Step(play.Place()-made+i+1).State.Last() != move {
				return Plan{}
			}
		}
		p.from = play.Current()
		p.advice.Line = line[made:]
		p.followed = p.followed + made
		return p
	}
	return Plan{}
}

// Line is the moves that remain.
func (p Plan) Line() []game.Move { return p.advice.Line }

// Proven reports whether no better plan exists.
func (p Plan) Proven() bool { return p.advice.Proven && len(p.advice.Line) > 0 }

// Improve returns the best plan for the current position: this one, if it
// still applies, or a shorter one that is found in time.
func (p Plan) Improve(ctx context.Context, play *game.Playthrough, limit time.Duration) (Plan, error) {
	p = p.Follow(play)
	if p.Proven() {
		return p, nil
	}
	advice, err := Ask(ctx, play, limit, game.Budget{Steps: play.StepsSinceTick()})
	if errors.Is(err, game.ErrUnwinnable) && len(p.Line()) == 0 && game.TickInterval(play.Code) > 0 && play.StepsSinceTick() > 0 {
		advice, err = Ask(ctx, play, limit, game.Budget{}) // on the clock, quick fingers may yet do it
	}
	kept := len(p.Line())
	switch {
	case err == nil && (kept == 0 || (len(advice.Line) < kept || advice.Proven) && !p.retraced(play, advice.Line)):
		return Plan{play.Current(), advice, p.followed}, nil
	case kept > 0:
		return p, nil
	}
	return Plan{}, err
}

// retraced reports whether a line would lead back to a position that the plan has led through.
func (p Plan) retraced(play *game.Playthrough, line []game.Move) bool {
	passed := map[string]bool{}
	for back := range p.followed {
		passed[play.Step(play.Place()-1-back).State.Board()] = true
	}
	state := play.Current()
	for _, move := range line {
		next, err := state.Play(move)
		if err != nil || passed[next.Board()] {
			return true
		}
		state = next
	}
	return false
}

// Remember returns a plan of advice that was given for a state.
func Remember(from game.State, advice game.Advice) Plan { return Plan{from: from, advice: advice} }

// Duration is how long a person takes over a line against the clock, stepping
// at the rate of a held key. The clock starts with the first move.
func Duration(line []game.Move, tick time.Duration) time.Duration {
	var total, sinceTick time.Duration
	for _, move := range line {
		sinceTick += game.StepInterval
		if move == game.Tick {
			total = total + tick
			sinceTick = 0
		}
	}
	if total == 0 {
		sinceTick -= game.StepInterval
	}
	return max(0, total+sinceTick)
}
