package pykkari

import (
	"time"

	"parlour/game"
	"parlour/game/internal/rules"
)

// machine is all that the robot knows. It never sees the world, only its sensor.
type machine struct {
	running int // the line of the last command
	next    int // the line to go on from
	counter int // the program's n
	rounds  int // how many rounds of its outer loop the program has begun
}

// run goes on to the next command, and returns it.
func (m *machine) run(wallAhead bool) rules.Move {
	for {
		at := m.next
		m.next = following(at)
		entersLoop := m.evaluate(program[at].does, wallAhead)
		if entersLoop {
			m.next = at + 1
		}
		for move, command := range commands {
			if program[at].does == command {
				m.running = at
				return rules.Move(move)
			}
		}
	}
}

// keepUp runs on to the command that the robot is about to obey. If that is not the
// program's own, the program starts again, which is safe because it works from anywhere.
func (m *machine) keepUp(command rules.Move, wallAhead bool) {
	expected := m.run(wallAhead)
	if command != expected {
		*m = machine{}
	}
}

// evaluate does a statement's sums, and reports whether it is a loop that goes round once more.
func (m *machine) evaluate(does statement, wallAhead bool) bool {
	switch does {
	case twice:
		m.rounds++
		return m.rounds <= roundCount
	case whileNoWall:
		return !wallAhead
	case whilePositive:
		return m.counter > 0
	case reset:
		m.counter = 0
	case countUp:
		m.counter++
	case countDown:
		m.counter--
	case halve:
		m.counter /= 2
	case doStep, doRight, doPaint:
	}
	return false
}

// stride is how long a watched robot takes over a command. It hurries across a large world.
func (p *position) stride(command rules.Move) time.Duration {
	const leisurely, hurried = 380 * time.Millisecond, 50 * time.Millisecond
	if command != step {
		return leisurely
	}
	const cornerToCorner = 6 * time.Second
	perSquare := cornerToCorner / time.Duration(p.world.Width+p.world.Height)
	return max(hurried, min(leisurely, perSquare))
}

// auto gives a watched robot's next command, once it has had time for the last.
func auto(state game.State) (game.Move, time.Duration) {
	p := rules.Of[position](state)
	if !p.watched {
		return "", 0
	}
	wait := time.Second
	if last, moved := p.Parse(string(state.Last())); moved {
		wait = p.stride(last)
	}
	command := p.machine.run(p.wallAhead())
	return game.Move(p.Format(command)), wait
}
