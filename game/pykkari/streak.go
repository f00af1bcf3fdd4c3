package pykkari

import "parlour/game/internal/rules"

// streak is one command given several times in a row, and what came before it. It never changes.
type streak struct {
	command rules.Move
	times   int
	number  int // counts the streaks, from 1
	before  *streak
}

// then returns the streak that one more command makes. Before the first command there is none.
func (s *streak) then(command rules.Move) *streak {
	switch {
	case s == nil:
		return &streak{command: command, times: 1, number: 1}
	case s.command == command:
		longer := *s
		longer.times++
		return &longer
	}
	return &streak{command: command, times: 1, number: s.number + 1, before: s}
}
