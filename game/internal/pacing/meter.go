package pacing

import "context"

// Meter counts the positions that a search looks at, and says when it must stop.
type Meter struct {
	// Nodes is the count so far.
	Nodes int
	// Grace is how many positions are allowed whatever the budget, so that there is an answer however short the time.
	Grace int

	ctx      context.Context
	limit    int
	nextPoll int
	spent    bool
}

// NewMeter returns a meter that runs out with the context or, if that is above zero, at the limit.
func NewMeter(ctx context.Context, limit int) *Meter { return &Meter{ctx: ctx, limit: limit} }

// Spend counts some positions, unless the search must stop, and reports whether it may go on.
func (m *Meter) Spend(nodes int) bool {
	const pollEvery = 32
	if m.Nodes >= m.Grace {
		if m.Nodes >= m.nextPoll { // asking the context is too slow to do every time
			m.nextPoll = m.Nodes + pollEvery
			m.spent = m.spent || m.ctx.Err() != nil
		}
		overLimit := m.limit > 0 && m.Nodes+nodes > m.limit
		if m.spent || overLimit {
			m.spent = true
			return false
		}
	}
	m.Nodes += nodes
	return true
}

// Spent reports whether the search has been told to stop.
func (m *Meter) Spent() bool { return m.spent }

// OutOfTime reports whether the context has ended and the grace is used up. It is for work that counts no positions.
func (m *Meter) OutOfTime() bool {
	if m.Nodes < m.Grace || m.ctx.Err() == nil {
		return false
	}
	m.spent = true
	return true
}
