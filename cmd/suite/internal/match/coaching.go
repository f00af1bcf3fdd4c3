package match

import (
	"context"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

// coaching is what the coach knows about a match.
type coaching struct {
	idea      coach.Idea  // that the player has been told, and is following
	reason    game.Reason // that is on show
	hint      game.Move
	wantsMove bool  // the move is to come together with the idea
	narrates  bool  // the solution is shown by the game's method
	verdict   error // why there is no advice for the current position
	plan      coach.Plan

	par    game.Advice
	parJob background.Job
}

// canAdvise reports whether a hint or the solution can be asked for now.
func (m *Match) canAdvise() bool {
	hasCoach := m.play.Definition.Advise != nil && !m.HelpOff
	return hasCoach && m.phase != Over && m.phase != Paused && m.mover() == Person{}
}

func (m *Match) forgetAdvice() {
	m.hint = ""
	m.verdict = nil
	m.plan = m.plan.Follow(m.play)
	m.idea = m.idea.Follow(m.play)
	if m.idea.Empty() && !m.isNarrating() { // a narration's last sentence stays until the next is found
		m.reason = game.Reason{}
	}
	if m.play.Definition.OnTheClock() {
		m.reason.Marks = nil // they name the squares of things that move
	}
}

// findPar solves the starting position in the background. That solution is also the first plan.
func (m *Match) findPar() {
	if !coach.Solvable(m.play.Definition) {
		return
	}
	start := m.play.Snapshot()
	start.Seek(0)
	limit := m.ThinkingTime
	m.parJob.Start(m.loop, func(ctx context.Context) func() {
		advice, err := coach.Ask(ctx, start, limit, game.Budget{})
		return func() {
			m.par = advice
			if err == nil && len(m.plan.Line()) == 0 {
				m.plan = coach.Remember(start.Current(), advice).Follow(m.play)
			}
			m.OnChange(Refreshed)
		}
	})
}
