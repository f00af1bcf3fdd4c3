package match

import "parlour/game"

// stopsAt reports whether undo and redo may stop at a place: where a person is about to move.
func (m *Match) stopsAt(place int) bool {
	if m.Watched() || place == m.Play.Length() {
		return true
	}
	tickFollows := m.Play.Step(place+1).State.Last() == game.Tick
	return !m.automatic(m.Play.Step(place).State) && (!tickFollows || place == 0)
}

// undoPlace returns where an undo would lead, or why there can be none.
func (m *Match) undoPlace() (int, error) {
	if err := m.Play.CheckUndo(); err != nil {
		return 0, err
	}
	for place := m.Play.Place() - 1; place >= 0; place-- {
		if m.stopsAt(place) {
			return place, nil
		}
	}
	return 0, game.Say("undo.nothing")
}

// CanUndo reports whether Undo would work.
func (m *Match) CanUndo() bool {
	_, err := m.undoPlace()
	return err == nil
}

// Undo goes back to before the last move that a person made, or says why it cannot.
func (m *Match) Undo() error {
	place, err := m.undoPlace()
	if err == nil {
		m.Play.Help |= game.UsedUndo
		m.seek(place)
	}
	return err
}

// CanRedo reports whether Redo would work.
func (m *Match) CanRedo() bool { return m.Play.Place() < m.Play.Length() }

// Redo plays again what Undo took back.
func (m *Match) Redo() error {
	if !m.CanRedo() {
		return game.Say("undo.nothingToRedo")
	}
	place := m.Play.Place() + 1
	for !m.stopsAt(place) {
		place++
	}
	m.seek(place)
	return nil
}

// seek goes to a place. The clock waits for the next key, and a watched game for a resume.
func (m *Match) seek(place int) {
	m.stopClock()
	m.clock.lastTick = m.Play.Elapsed
	m.Play.Seek(place)
	m.showing, m.paused = false, m.Watched() && !m.Over()
	m.changed(Rewound)
}
