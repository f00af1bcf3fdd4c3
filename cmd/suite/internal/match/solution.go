package match

import (
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

const (
	// solutionPause lies between the moves of Show me.
	solutionPause = 450 * time.Millisecond
	// readingPause is added before the first move of each stage of a method.
	readingPause = 2 * time.Second
)

// Way is how a solution is shown.
type Way uint8

// The ways.
const (
	// Shortest plays the best solution that the coach can find.
	Shortest Way = iota
	// ByMethod plays the game's method, and tells each of its stages.
	ByMethod
)

// ShowSolution starts playing the solution. Pause holds it, and StepSolution plays one move of it.
func (m *Match) ShowSolution(way Way) {
	if !m.canAdvise() || !coach.Solvable(m.play.Definition) {
		return
	}
	m.narrates = way == ByMethod && coach.HasMethod(m.play.Definition)
	m.handBoardOver(startShowing)
}

// StopSolution gives the board back to the player.
func (m *Match) StopSolution() { m.handBoardOver(stopShowing) }

func (m *Match) handBoardOver(e event) {
	m.stopClock()
	m.search.Drop()
	m.hint = ""
	m.idea = coach.Idea{}
	m.reason = game.Reason{}
	m.enter(e)
	m.changed(Refreshed)
}

// isNarrating reports whether a method is being shown.
func (m *Match) isNarrating() bool { return m.narrates && m.phase.IsShowing() }

// solutionLine is the moves that are ready to be shown.
func (m *Match) solutionLine() []game.Move {
	if m.narrates {
		return m.idea.Line()
	}
	return m.plan.Line()
}

// StepSolution pauses the solution that is being shown, and plays its next move.
func (m *Match) StepSolution() {
	line := m.solutionLine()
	if m.phase.IsShowing() && len(line) > 0 {
		m.enter(pause)
		m.playSolution(line[0])
	}
}

// prepareSolution searches for the moves to show, if none is ready. It does so during a pause too, for the next step.
func (m *Match) prepareSolution() {
	if len(m.solutionLine()) > 0 || m.isSearching(forAdvice) {
		return
	}
	if m.narrates {
		m.findIdea(func() { m.play.Help |= game.UsedHint })
	} else {
		m.findPlan(forAdvice)
	}
	m.OnChange(Refreshed)
}

// scheduleSolution sets the solution's next move going, if it is ready.
func (m *Match) scheduleSolution() {
	line := m.solutionLine()
	if len(line) == 0 {
		return
	}
	wait := m.Settling() + solutionPause
	switch {
	case m.play.Definition.OnTheClock():
		wait = game.StepInterval * 3 / 2
	case m.narrates && m.idea.IsFresh():
		wait += readingPause
	}
	m.next = m.loop.After(wait, func() { m.playSolution(line[0]) })
}

func (m *Match) playSolution(move game.Move) {
	m.play.Help |= game.UsedSolution
	m.allowTimeFor(move)
	m.makeOwnMove(move)
}
