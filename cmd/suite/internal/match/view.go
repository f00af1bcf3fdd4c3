package match

import (
	"parlour/game"
)

// View is all that there is to show of a match at one moment. Later play does not change it.
type View struct {
	// Play is a snapshot of the game, with the playing time so far.
	Play *game.Playthrough
	// Phase is the stage that the match is in.
	Phase Phase
	// Mover is who makes the next move.
	Mover Mover
	// Locked says that a person cannot move now.
	Locked bool
	// Untouched says that no person has made a move, so that nothing is lost if the game is replaced.
	Untouched bool
	// ClockRunning says that playing time is passing.
	ClockRunning bool
	// Thinking says that the player is waiting for the computer or the coach.
	Thinking bool
	// Reason is the idea of a hint, or the stage of a method that is being shown. Its Text is empty if there is none.
	Reason game.Reason
	// Hint is the move to point out, once the player has asked for it.
	Hint game.Move
	// Verdict is game.ErrUnwinnable or game.ErrNotFound if the coach has found no win from here.
	Verdict error
	// Par is the best solution known from the start. Its Line is empty until one is found.
	Par game.Advice
	// These say which of the match's actions would work.
	CanUndo, CanRedo, CanAdvise, CanGoBack, CanResign bool
}

// View returns the match as it is now.
func (m *Match) View() View {
	m.play.Elapsed = m.elapsed()
	return View{
		Play:         m.play.Snapshot(),
		Phase:        m.phase,
		Mover:        m.mover(),
		Locked:       m.isLocked(),
		Untouched:    !m.touched,
		CanResign:    m.canResign(),
		ClockRunning: m.clock.running,
		Thinking:     m.isThinking(),
		Reason:       m.reason,
		Hint:         m.hint,
		Verdict:      m.verdict,
		Par:          m.par,
		CanUndo:      m.canUndo(),
		CanRedo:      m.canRedo(),
		CanAdvise:    m.canAdvise(),
		CanGoBack:    m.canGoBack(),
	}
}

// MustPass reports whether the player to move has no move.
func (v View) MustPass() bool {
	script, scripted := v.Mover.(Script)
	return scripted && script.Move == game.Pass
}
