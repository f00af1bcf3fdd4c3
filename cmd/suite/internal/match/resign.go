package match

import "parlour/game"

func (m *Match) canResign() bool {
	return m.play.Definition.Players() == 2 && m.phase != Over && m.play.Place() > 0 && !m.play.Watched()
}

// Resigner is the side that a resignation would be for: the person to move or, against the computer, the only one.
func (v View) Resigner() game.Player {
	side := v.Play.Current().Turn()
	if v.Play.Seat(side).Computer {
		return side.Other()
	}
	return side
}

// Resign ends a game for two as a loss for View.Resigner. An undo takes that back.
func (m *Match) Resign() {
	if !m.canResign() {
		return
	}
	m.play.Resigned = m.View().Resigner()
	m.touched = true
	m.finishIfOver()
	m.changed(Resigned)
}
