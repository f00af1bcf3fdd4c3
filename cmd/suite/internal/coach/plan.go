package coach

import (
	"context"
	"errors"
	"time"

	"parlour/game"
)

// Plan is a puzzle's solution, kept while the player follows it. It gives way
// only to a shorter one that does not turn back, so hints never go in circles.
// The zero Plan is empty.
type Plan struct {
	// from is the position that the advice starts from.
	from   game.State
	advice game.Advice
	// followed is how many moves of this plan, and of those that it replaced, have been played.
	followed int
}

// Remember returns a plan of advice that was given for a state.
func Remember(from game.State, advice game.Advice) Plan { return Plan{from: from, advice: advice} }

// Line is the moves that remain.
func (p Plan) Line() []game.Move { return p.advice.Line }

// Proven reports whether no better plan exists.
func (p Plan) Proven() bool { return p.advice.Proven && !p.empty() }

func (p Plan) empty() bool { return len(p.Line()) == 0 }

// Follow moves the plan on by the moves that were played since it was made.
// It is empty afterwards if they were not its own.
func (p Plan) Follow(play *game.Playthrough) Plan {
	start, found := p.startIn(play)
	if !found {
		return Plan{}
	}
	made := play.Place() - start
	for i, planned := range p.Line()[:made] {
		played := play.Step(start + i + 1).State.Last()
		if played != planned {
			return Plan{}
		}
	}
	p.from = play.Current()
	p.advice.Line = p.Line()[made:]
	p.followed += made
	return p
}

// startIn finds the place of the plan's first position in a playthrough, looking back as far as the plan is long.
func (p Plan) startIn(play *game.Playthrough) (place int, found bool) {
	earliest := max(0, play.Place()-len(p.Line()))
	for place := play.Place(); place >= earliest; place-- {
		if play.Step(place).State == p.from {
			return place, true
		}
	}
	return 0, false
}

// Improve returns the best plan for the current position: this one, if it
// still applies, or a shorter one that is found in time.
func (p Plan) Improve(ctx context.Context, play *game.Playthrough, limit time.Duration) (Plan, error) {
	p = p.Follow(play)
	if p.Proven() {
		return p, nil
	}
	steps := play.StepsSinceTick()
	advice, err := Ask(ctx, play, limit, game.Budget{Steps: steps})
	onTheClock := game.TickInterval(play.Code) > 0
	if errors.Is(err, game.ErrUnwinnable) && p.empty() && onTheClock && steps > 0 {
		// There is no win at a normal pace, but a quick player may fit more steps in before the next tick.
		advice, err = Ask(ctx, play, limit, game.Budget{})
	}
	switch {
	case err == nil && p.givesWayTo(advice, play):
		return Plan{from: play.Current(), advice: advice, followed: p.followed}, nil
	case p.empty():
		return Plan{}, err
	}
	return p, nil
}

// givesWayTo reports whether new advice should replace the plan.
func (p Plan) givesWayTo(advice game.Advice, play *game.Playthrough) bool {
	if p.empty() {
		return true
	}
	better := advice.Proven || len(advice.Line) < len(p.Line())
	return better && !p.turnsBack(play, advice.Line)
}

// turnsBack reports whether a line would lead back to a position that the plan has led through.
func (p Plan) turnsBack(play *game.Playthrough, line []game.Move) bool {
	passed := map[string]bool{}
	for place := play.Place() - p.followed; place < play.Place(); place++ {
		passed[play.Step(place).State.Board()] = true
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
