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
	showing bool

	par    game.Advice
	parJob background.Job
}

// Hint is the move to point out, if one was asked for and has been found.
func (m *Match) Hint() game.Move { return m.hint }

// Verdict is game.ErrUnwinnable or game.ErrNotFound if the coach has found no win from here, and otherwise nil.
func (m *Match) Verdict() error { return m.verdict }

// Par is the best solution known from the start. Its Line is empty until one is found.
func (m *Match) Par() game.Advice { return m.par }

// Thinking reports whether the player is waiting for the computer or the coach.
func (m *Match) Thinking() bool { return m.searching(forMove) || m.searching(forAdvice) }

// Busy reports whether any search is running.
func (m *Match) Busy() bool { return m.search.Running() || m.parJob.Running() }

// Showing reports whether the solution is being played.
func (m *Match) Showing() bool { return m.showing }

// CanAdvise reports whether a hint or the solution can be asked for now.
func (m *Match) CanAdvise() bool {
	return m.Play.Definition.Advise != nil && !m.Over() && !m.automatic(m.Play.Current()) && (!m.paused || m.showing)
}

func (m *Match) forgetAdvice() {
	m.hint, m.verdict, m.plan = "", nil, m.plan.Follow(m.Play)
}

func (m *Match) findPar() {
	if !coach.Solvable(m.Play.Definition) {
		return
	}
	start, limit := m.Play.Snapshot(), m.ThinkingTime
	start.Seek(0)
	m.parJob.Start(m.loop, func(ctx context.Context) func() {
		advice, err := coach.Ask(ctx, start, limit, game.Budget{})
		return func() {
			if m.par = advice; err == nil && len(m.plan.Line()) == 0 {
				m.plan = coach.Remember(start.Current(), advice).Follow(m.Play)
			}
			m.OnChange(Refreshed)
		}
	})
}

// AskHint finds the next move in the background, and reports whether there is one to find.
// On the clock, the enemies wait for the player's next key.
func (m *Match) AskHint() bool {
	if !m.CanAdvise() || m.showing {
		return false
	}
	m.stopClock()
	if m.hint == "" { // a second search might choose another move that is as good
		m.advise(forAdvice, func(move game.Move) {
			m.hint = move
			m.Play.Help |= game.UsedHint
		})
	}
	m.changed(Refreshed)
	return true
}

// checkWinnable looks, unasked, whether the last move has thrown the game away.
func (m *Match) checkWinnable() {
	if m.CanAdvise() {
		m.advise(unasked, func(game.Move) {})
	}
}

// advise gives use the best move, at once if the plan being followed has one.
func (m *Match) advise(why purpose, use func(game.Move)) {
	if line := m.plan.Line(); len(line) > 0 {
		use(line[0])
		return
	}
	play, limit := m.Play.Snapshot(), m.ThinkingTime
	m.startSearch(why, func(ctx context.Context) func() {
		plan, move, err := bestMove(ctx, play, limit)
		return func() {
			if m.plan = plan; err == nil {
				use(move)
			} else if why == forAdvice || errors.Is(err, game.ErrUnwinnable) {
				m.verdict, m.showing = err, false
			}
			m.changed(Refreshed)
		}
	})
}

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

// ShowSolution starts or stops playing the solution. Pause holds it, and StepSolution plays one move of it.
func (m *Match) ShowSolution(on bool) {
	if on && (!m.CanAdvise() || !coach.Solvable(m.Play.Definition)) {
		return
	}
	m.stopClock()
	m.search.Drop()
	m.showing, m.paused, m.hint = on, false, ""
	m.changed(Refreshed)
}

// StepSolution pauses the solution that is being shown, and plays its next move.
func (m *Match) StepSolution() {
	if line := m.plan.Line(); m.showing && len(line) > 0 {
		m.paused = len(line) > 1
		m.playSolution(line[0])
	}
}

func (m *Match) scheduleSolution() {
	line := m.plan.Line()
	if len(line) == 0 {
		if !m.Thinking() {
			m.advise(forAdvice, func(game.Move) {})
			m.OnChange(Refreshed)
		}
		return
	}
	wait := m.Settling() + solutionPause
	if m.Play.Definition.Group == game.AgainstClock {
		wait = game.StepInterval * 3 / 2
	}
	m.next = m.loop.After(wait, func() { m.playSolution(line[0]) })
}

func (m *Match) playSolution(move game.Move) {
	m.Play.Help |= game.UsedSolution
	m.allowFor(move)
	if err := m.play(move); err != nil {
		panic("the game refused its own solution " + string(move) + ": " + err.Error())
	}
}

// CanGoBack reports whether the game is lost or doomed, and an earlier position might not be.
func (m *Match) CanGoBack() bool {
	doomed := errors.Is(m.verdict, game.ErrUnwinnable) || m.Play.Current().Result() == game.Lost
	return doomed && coach.Solvable(m.Play.Definition) && m.CanUndo() && len(m.par.Line) > 0
}

// GoBack finds, in the background, the last position that could be won, and goes there.
func (m *Match) GoBack() {
	if !m.CanGoBack() {
		return
	}
	m.stopClock()
	play, limit := m.Play.Snapshot(), m.ThinkingTime
	m.startSearch(forAdvice, func(ctx context.Context) func() {
		for ctx.Err() == nil && play.Place() > 0 {
			play.Seek(play.Place() - 1)
			if _, err := coach.Ask(ctx, play, limit, game.Budget{Steps: play.StepsSinceTick()}); err == nil &&
				(!calm(play) || play.StepsSinceTick() < game.StepsPerTick) {
				break
			}
		}
		return func() {
			m.Play.Help |= game.UsedUndo | game.UsedHint
			m.seek(play.Place())
		}
	})
	m.changed(Refreshed)
}
