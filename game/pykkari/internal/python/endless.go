package python

import (
	"math"
	"slices"

	"parlour/game"
)

const (
	// firstWatchedRound spares short loops the cost of being watched.
	firstWatchedRound = 8
	// mostWatchedVariables spares long programs.
	mostWatchedVariables = 200
)

// loopWatch finds out that a while loop is endless: it is, if all is again as it was in an earlier round. The state
// is noted in rounds 8, 16, 32 and so on, so a circle of any length is found (this is Brent's method).
type loopWatch struct {
	// held is how many values were held when the loop began.
	held  int
	round int
	// noted is the round in which the rest was noted, or 0.
	noted           int
	effects         int
	host            uint64
	globals, locals []Value
}

// checkProgress is called between the rounds of a loop.
func (m *Machine) checkProgress(watch *loopWatch) {
	watch.round++
	if watch.round < firstWatchedRound || len(m.globals)+len(m.locals()) > mostWatchedVariables {
		return
	}
	if watch.noted > 0 && m.isAsNoted(watch) {
		panic(m.limit(game.Say("python.limit.endless")))
	}
	if watch.round >= 2*watch.noted {
		watch.noted = watch.round
		watch.effects = m.effects
		watch.host = m.hostState()
		watch.globals = slices.Clone(m.globals)
		watch.locals = slices.Clone(m.locals())
		// The notes keep old values alive, so they count as the program's memory until the loop ends.
		m.release(watch.held)
		m.hold(&list{items: watch.globals})
		m.hold(&list{items: watch.locals})
	}
}

func (m *Machine) hostState() uint64 {
	if m.host.State == nil {
		return 0
	}
	return m.host.State()
}

func (m *Machine) isAsNoted(watch *loopWatch) bool {
	return watch.effects == m.effects && watch.host == m.hostState() &&
		slices.EqualFunc(watch.locals, m.locals(), isUnchanged) &&
		slices.EqualFunc(watch.globals, m.globals, isUnchanged)
}

// isUnchanged reports whether a variable certainly holds what it did.
func isUnchanged(noted, now Value) bool {
	const longestCompared = 100
	switch noted := noted.(type) {
	case Float:
		number, isFloat := now.(Float)
		return isFloat && math.Float64bits(float64(noted)) == math.Float64bits(float64(number))
	case *Str:
		text, isText := now.(*Str)
		return isText && (text == noted || len(text.text) <= longestCompared && text.text == noted.text)
	}
	return noted == now
}
