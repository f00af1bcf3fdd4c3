package match

import (
	"context"
	"errors"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

// stopsAt reports whether undo and redo may stop at a place: where a person is about to move.
func (m *Match) stopsAt(place int) bool {
	if m.play.Watched() || place == m.play.Length() {
		return true
	}
	personMoves := m.moverAt(m.play.Step(place).State) == Person{}
	tickFollows := m.play.Step(place+1).State.Last() == game.Tick
	return personMoves && (!tickFollows || place == 0)
}

// undoPlace returns where an undo would lead, or why there can be none.
func (m *Match) undoPlace() (int, error) {
	if m.HelpOff && m.undoIsHelp() {
		return 0, game.Say("lesson.noHelp")
	}
	if m.play.Resigned != game.Nobody {
		return m.play.Place(), nil
	}
	if err := m.play.CheckUndo(); err != nil {
		return 0, err
	}
	for place := m.play.Place() - 1; place >= 0; place-- {
		if m.stopsAt(place) {
			return place, nil
		}
	}
	return 0, game.Say("undo.nothing")
}

// undoIsHelp reports whether the game is against the clock or the computer. In a puzzle, undo is part of thinking.
func (m *Match) undoIsHelp() bool {
	return m.play.Timed() || m.play.Seat(game.First).Computer || m.play.Seat(game.Second).Computer
}

// takeBack returns the move that stands for an undo, in a game where taking a move back counts as one.
func (m *Match) takeBack() (move game.Move, counts bool) {
	if m.play.Definition.TakeBack == nil {
		return "", false
	}
	if m.phase == Over {
		return "", true
	}
	return m.play.Definition.TakeBack(m.play), true
}

func (m *Match) canUndo() bool {
	if move, counts := m.takeBack(); counts {
		return move != ""
	}
	_, err := m.undoPlace()
	return err == nil
}

// Undo goes back to before the last move that a person made, or says why it cannot.
func (m *Match) Undo() error {
	move, counts := m.takeBack()
	switch {
	case !counts:
		return m.rewind()
	case m.phase == Over:
		return game.Say("undo.over")
	case move == "":
		return game.Say("undo.nothing")
	}
	m.enter(rewind)
	return m.makeMove(move)
}

func (m *Match) rewind() error {
	place, err := m.undoPlace()
	if err != nil {
		return err
	}
	m.play.Help |= game.UsedUndo
	m.seek(place)
	return nil
}

func (m *Match) canRedo() bool {
	return m.play.Place() < m.play.Length() && m.play.Resigned == game.Nobody
}

// Redo plays again what Undo took back.
func (m *Match) Redo() error {
	if !m.canRedo() {
		return game.Say("undo.nothingToRedo")
	}
	place := m.play.Place() + 1
	for !m.stopsAt(place) {
		place++
	}
	m.seek(place)
	return nil
}

// canGoBack reports whether the game is lost or doomed, and an earlier position might not be.
func (m *Match) canGoBack() bool {
	doomed := errors.Is(m.verdict, game.ErrUnwinnable) || m.play.Result() == game.Lost
	return doomed && !m.HelpOff && coach.Solvable(m.play.Definition) && m.canUndo() && len(m.par.Line) > 0
}

// GoBack finds, in the background, the last position that could be won, and goes there.
func (m *Match) GoBack() {
	if !m.canGoBack() {
		return
	}
	m.stopClock()
	play := m.play.Snapshot()
	limit := m.ThinkingTime
	m.startSearch(forAdvice, func(ctx context.Context) func() {
		place := lastWinnablePlace(ctx, play, limit)
		return func() {
			m.play.Help |= game.UsedUndo | game.UsedHint
			m.seek(place)
		}
	})
	m.changed(Refreshed)
}

// lastWinnablePlace steps a playthrough back until the player is to move and can win.
func lastWinnablePlace(ctx context.Context, play *game.Playthrough, limit time.Duration) int {
	for ctx.Err() == nil && play.Place() > 0 {
		play.Seek(play.Place() - 1)
		steps := play.StepsSinceTick()
		tickIsDue := isCalm(play) && steps == game.StepsPerTick
		_, err := coach.Ask(ctx, play, limit, game.Budget{Steps: steps})
		if err == nil && !tickIsDue {
			break
		}
	}
	return play.Place()
}

// seek goes to a place. The clock then waits for the next key, and a watched game for a resume.
func (m *Match) seek(place int) {
	m.stopClock()
	m.clock.lastTick = m.play.Elapsed
	m.play.Seek(place)
	m.enter(rewind)
	m.finishIfOver()
	if m.play.Watched() {
		m.enter(pause)
	}
	m.changed(Rewound)
}
