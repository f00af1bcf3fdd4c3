package match

import (
	"context"
	"errors"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

// solutionPause lies between the moves of Show me.
const solutionPause = 450 * time.Millisecond

// coaching is what the coach knows about a match.
type coaching struct {
	hint    game.Move
	verdict error // why there is no advice for the current position
	plan    coach.Plan

	par    game.Advice
	parJob background.Job
}

// canAdvise reports whether a hint or the solution can be asked for now.
func (m *Match) canAdvise() bool {
	return m.play.Definition.Advise != nil && m.phase != Over && m.phase != Paused && m.mover() == Person{}
}

func (m *Match) forgetAdvice() {
	m.hint = ""
	m.verdict = nil
	m.plan = m.plan.Follow(m.play)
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

// AskHint finds the next move in the background, and reports whether there is one to find.
// On the clock, the enemies wait for the player's next key.
func (m *Match) AskHint() bool {
	if !m.canAdvise() || m.phase.IsShowing() {
		return false
	}
	m.stopClock()
	if m.hint == "" { // a second search might choose another move that is as good
		m.advise(forAdvice, func(move game.Move) {
			m.hint = move
			m.play.Help |= game.UsedHint
		})
	}
	m.changed(Refreshed)
	return true
}

// checkWinnable looks, unasked, whether the last move has thrown the game away.
func (m *Match) checkWinnable() {
	if m.canAdvise() {
		m.advise(forWarning, func(game.Move) {})
	}
}

// advise gives use the best move, at once if the plan being followed has one.
func (m *Match) advise(why purpose, use func(game.Move)) {
	line := m.plan.Line()
	if len(line) > 0 {
		use(line[0])
		return
	}
	play := m.play.Snapshot()
	limit := m.ThinkingTime
	m.startSearch(why, func(ctx context.Context) func() {
		plan, move, err := bestMove(ctx, play, limit)
		return func() {
			m.plan = plan
			switch {
			case err == nil:
				use(move)
			case why == forAdvice || errors.Is(err, game.ErrUnwinnable):
				m.verdict = err
				m.enter(stopShowing)
			}
			m.changed(Refreshed)
		}
	})
}

// bestMove searches for the next move and, in a puzzle, for a plan that goes on from it.
func bestMove(ctx context.Context, play *game.Playthrough, limit time.Duration) (coach.Plan, game.Move, error) {
	if coach.Solvable(play.Definition) {
		plan, err := coach.Plan{}.Improve(ctx, play, limit)
		if err != nil {
			return plan, "", err
		}
		return plan, plan.Line()[0], nil
	}
	advice, err := coach.Ask(ctx, play, limit, game.Budget{})
	if err != nil {
		return coach.Plan{}, "", err
	}
	return coach.Plan{}, advice.Line[0], nil
}

// ShowSolution starts playing the solution. Pause holds it, and StepSolution plays one move of it.
func (m *Match) ShowSolution() {
	if m.canAdvise() && coach.Solvable(m.play.Definition) {
		m.handBoardOver(startShowing)
	}
}

// StopSolution gives the board back to the player.
func (m *Match) StopSolution() { m.handBoardOver(stopShowing) }

func (m *Match) handBoardOver(e event) {
	m.stopClock()
	m.search.Drop()
	m.hint = ""
	m.enter(e)
	m.changed(Refreshed)
}

// StepSolution pauses the solution that is being shown, and plays its next move.
func (m *Match) StepSolution() {
	line := m.plan.Line()
	if m.phase.IsShowing() && len(line) > 0 {
		m.enter(pause)
		m.playSolution(line[0])
	}
}

// scheduleSolution sets the solution's next move going, or the search for it.
func (m *Match) scheduleSolution() {
	line := m.plan.Line()
	if len(line) == 0 {
		if !m.isThinking() {
			m.advise(forAdvice, func(game.Move) {})
			m.OnChange(Refreshed)
		}
		return
	}
	wait := m.Settling() + solutionPause
	if m.play.Definition.OnTheClock() {
		wait = game.StepInterval * 3 / 2
	}
	m.next = m.loop.After(wait, func() { m.playSolution(line[0]) })
}

func (m *Match) playSolution(move game.Move) {
	m.play.Help |= game.UsedSolution
	m.allowTimeFor(move)
	m.makeOwnMove(move)
}
