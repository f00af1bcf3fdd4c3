package match

import "parlour/cmd/suite/internal/background"

// purpose says what a search is for.
type purpose uint8

const (
	forMove    purpose = iota // the computer's
	forAdvice                 // that the player asked for
	forWarning                // that the game can no longer be won
)

// search is the thinking about the current position.
type search struct {
	background.Job
	purpose purpose
}

func (m *Match) startSearch(why purpose, work background.Work) {
	m.search.purpose = why
	m.search.Start(m.loop, work)
}

func (m *Match) isSearching(why purpose) bool { return m.search.Running() && m.search.purpose == why }

// isThinking reports whether the player is waiting for the computer or the coach.
// A method's next stage comes too soon to be waited for.
func (m *Match) isThinking() bool {
	return m.isSearching(forMove) || m.isSearching(forAdvice) && !m.isNarrating()
}

// Busy reports whether any search is running.
func (m *Match) Busy() bool { return m.search.Running() || m.parJob.Running() }
