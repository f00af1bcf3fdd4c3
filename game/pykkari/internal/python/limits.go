package python

import (
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// The limits of a run.
const (
	MostStatements = 1_000_000
	MostCalls      = 1000
	MostMemoryMiB  = 64
	MostOutputMiB  = 1
)

// One statement can take long, as sum(range(10**12)) does, so work is limited too. It is counted and not timed,
// so that a program ends in the same way on every computer. A unit is about as much as adding two numbers.
const (
	mostWork = 60_000_000
	// workBetweenChecks is how often the context is looked at.
	workBetweenChecks = 20_000
	// bytesCopiedPerUnit is the price of making a value.
	bytesCopiedPerUnit = 48
	// slowWork is the price of a step such as a sine, the digits of a float or an exception.
	slowWork = 60
)

// budget counts what a run has used.
type budget struct {
	statements int
	work       int
	nextCheck  int
}

func (m *Machine) limit(cause game.Message) halt { return halt{m.Fault(fault.Limit, cause)} }

// begin counts a statement that is about to be carried out.
func (m *Machine) begin(at fault.Position) {
	m.at = at
	if m.statements == MostStatements {
		panic(m.limit(game.Say("python.limit.statements")))
	}
	if m.host.BeforeStatement != nil {
		m.host.BeforeStatement()
	}
	m.statements++
	m.Spend(1)
}

// Spend counts units of work. It ends the run if there has been too much, or if the run is cancelled.
func (m *Machine) Spend(units int) {
	m.work += units
	if m.work >= m.nextCheck {
		m.checkWork()
	}
}

func (m *Machine) checkWork() {
	if m.ctx.Err() != nil {
		m.Halt(m.ctx.Err())
	}
	if m.work > mostWork {
		panic(m.limit(game.Say("python.limit.work")))
	}
	m.nextCheck = m.work + workBetweenChecks
}

// checkDepth stops at lists that lie as deep in each other as calls may.
func (m *Machine) checkDepth(depth int) {
	if depth > MostCalls {
		panic(m.limit(game.Say("python.limit.nesting").WithNumber("Limit", MostCalls)))
	}
}

// write adds to the output, as much as there is room for.
func (m *Machine) write(text string) {
	m.effects++
	room := MostOutputMiB<<20 - m.output.Len()
	if len(text) > room {
		m.output.WriteString(strings.ToValidUTF8(text[:room], ""))
		panic(m.limit(game.Say("python.limit.output").WithNumber("Limit", MostOutputMiB)))
	}
	m.output.WriteString(text)
}
