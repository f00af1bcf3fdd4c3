package match

import "parlour/cmd/suite/internal/background"

// purpose says what a search is for.
type purpose uint8

const (
	forMove   purpose = iota
	forAdvice         // that the player asked for
	unasked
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

func (m *Match) searching(why purpose) bool { return m.search.Running() && m.search.purpose == why }
