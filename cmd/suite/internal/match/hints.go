package match

import (
	"context"
	"errors"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

// AskHint gives the next step of a hint: first the idea, which is found in the background, and then the move.
// It reports whether there is a hint to give. On the clock, the enemies wait for the player's next key.
func (m *Match) AskHint() bool {
	if !m.canAdvise() || m.phase.IsShowing() {
		return false
	}
	m.stopClock()
	switch {
	case !m.idea.Empty():
		m.pointOutMove()
	case m.isSearching(forAdvice):
		m.wantsMove = true // the player has asked twice
	default:
		m.wantsMove = m.HintsAtOnce
		m.findIdea(m.tellIdea)
	}
	m.changed(Refreshed)
	return true
}

func (m *Match) tellIdea() {
	m.play.Help |= game.UsedHint
	if m.wantsMove {
		m.pointOutMove()
	}
}

func (m *Match) pointOutMove() { m.hint = m.idea.Line()[0] }

// findIdea searches in the background, and calls found if there is an idea.
func (m *Match) findIdea(found func()) {
	play := m.play.Snapshot()
	limit := m.ThinkingTime
	known := m.plan
	m.startSearch(forAdvice, func(ctx context.Context) func() {
		idea, plan, err := coach.Explain(ctx, play, limit, known)
		return func() {
			if len(plan.Line()) > 0 {
				m.plan = plan
			}
			if err != nil {
				m.giveVerdict(err)
				return
			}
			m.idea = idea
			m.reason = idea.Reason
			found()
			m.changed(Refreshed)
		}
	})
}

// checkWinnable looks, unasked, whether the last move has thrown the game away.
func (m *Match) checkWinnable() {
	if m.canAdvise() && len(m.plan.Line()) == 0 {
		m.findPlan(forWarning)
	}
}

// findPlan solves a puzzle in the background.
func (m *Match) findPlan(why purpose) {
	play := m.play.Snapshot()
	limit := m.ThinkingTime
	m.startSearch(why, func(ctx context.Context) func() {
		plan, err := coach.Plan{}.Improve(ctx, play, limit)
		return func() {
			m.plan = plan
			isNews := why == forAdvice || errors.Is(err, game.ErrUnwinnable)
			if err != nil && isNews {
				m.giveVerdict(err)
				return
			}
			m.changed(Refreshed)
		}
	})
}

// giveVerdict says why there is no advice.
func (m *Match) giveVerdict(why error) {
	m.verdict = why
	m.reason = game.Reason{}
	m.enter(stopShowing)
	m.changed(Refreshed)
}
