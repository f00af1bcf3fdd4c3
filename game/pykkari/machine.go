package pykkari

import (
	"context"
	"errors"
	"strconv"
	"time"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/pykkari/internal/python"
)

// order is a command of the program, with all that the robot knows as it obeys.
type order struct {
	command rules.Move
	running int // the index of the command's line
	counter int // the program's n
	rounds  int // how many rounds of its outer loop the program has begun
}

// machine is how far a watched robot has come in its program.
//
// A position can be copied, and a running interpreter cannot. So the interpreter runs ahead of the robot, from
// where the program began, and the machine keeps the orders that it gave.
type machine struct {
	order // the last one obeyed

	origin grid.Square
	facing grid.Direction
	orders []order // never changed, since positions share them
	obeyed int
}

// nextOrder returns the order that the robot is to obey next. It looks twice as far ahead each time that it must.
func (p *position) nextOrder() order {
	m := &p.machine
	if m.obeyed == 0 {
		m.origin = p.robot
		m.facing = p.facing
	}
	if m.obeyed == len(m.orders) {
		m.orders = foresee(position{world: p.world, robot: m.origin, facing: m.facing}, 2*m.obeyed+1)
	}
	return m.orders[m.obeyed]
}

// keepUp runs on to the command that the robot is about to obey. If that is not the
// program's own, the program starts again, which is safe because it works from anywhere.
func (p *position) keepUp(command rules.Move) {
	expected := p.nextOrder()
	if command != expected.command {
		p.machine = machine{}
		return
	}
	p.machine.order = expected
	p.machine.obeyed++
}

var errFarEnough = errors.New("enough orders have been given")

// foresee runs the program on a stand-in for the robot, and returns its first orders: that many, or all.
// The program never sees the world, only the sensor.
func foresee(standIn position, most int) []order {
	var orders []order
	functions := []*python.Builtin{{Name: "is_wall", Do: func(*python.Machine, []python.Value) python.Value {
		return python.Bool(standIn.wallAhead())
	}}}
	for command, name := range commandNames {
		obey := func(m *python.Machine, _ []python.Value) python.Value {
			orders = append(orders, orderOf(m, rules.Move(command)))
			if len(orders) == most {
				m.Halt(errFarEnough)
			}
			standIn.obey(rules.Move(command))
			return python.None
		}
		functions = append(functions, &python.Builtin{Name: name, Do: obey})
	}
	host := python.Host{
		Modules: []*python.Module{python.NewModule("pykkar", functions...)},
		State:   func() uint64 { return uint64(len(orders)) },
	}
	err := python.New(parsedProgram(), host).Run(context.Background())
	if err != nil && !errors.Is(err, errFarEnough) {
		panic(err) // the program works from every start
	}
	return orders
}

func orderOf(m *python.Machine, command rules.Move) order {
	given := order{command: command, running: m.Line() - 1}
	for _, variable := range m.Variables() {
		number, _ := strconv.Atoi(variable.Value) // both of the program's variables are whole numbers
		switch variable.Name {
		case "n":
			given.counter = number
		case "side":
			given.rounds = number + 1
		}
	}
	return given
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
	if !p.watched || p.painted {
		return "", 0
	}
	wait := time.Second
	if last, moved := p.Parse(string(state.Last())); moved {
		wait = p.stride(last)
	}
	command := p.nextOrder().command
	return game.Move(p.Format(command)), wait
}
