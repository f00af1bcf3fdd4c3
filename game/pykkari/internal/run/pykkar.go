package run

import (
	"errors"
	"maps"
	"slices"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
	"parlour/game/pykkari/internal/python"
	"parlour/game/pykkari/internal/robot"
)

// actions are the commands that change the world.
var actions = map[string]func(*robot.World) *robot.Mishap{
	"step":  (*robot.World).Step,
	"right": (*robot.World).Right,
	"paint": (*robot.World).Paint,
	"take":  (*robot.World).Take,
	"put":   (*robot.World).Put,
	"push":  (*robot.World).Push,
}

// sensors are the commands that tell something about it.
var sensors = map[string]func(*python.Machine, *robot.World) python.Value{
	"is_wall": func(_ *python.Machine, w *robot.World) python.Value { return python.Bool(w.At(w.Ahead()).Wall) },
	"is_box":  func(_ *python.Machine, w *robot.World) python.Value { return python.Bool(w.At(w.Ahead()).Box) },
	"is_cone": func(_ *python.Machine, w *robot.World) python.Value { return python.Bool(w.At(w.Ahead()).Cones > 0) },
	"get_x":   func(_ *python.Machine, w *robot.World) python.Value { return python.Int(w.Robot.X) },
	"get_y":   func(_ *python.Machine, w *robot.World) python.Value { return python.Int(w.Robot.Y) },
	"is_painted": func(_ *python.Machine, w *robot.World) python.Value {
		return python.Bool(w.At(w.Robot.Place).Painted)
	},
	"get_direction": func(m *python.Machine, w *robot.World) python.Value { return m.NewStr(w.Robot.Facing.String()) },
}

// Commands lists the robot's actions and then its sensors. None of them takes an argument.
func Commands() []string {
	return append(slices.Sorted(maps.Keys(actions)), slices.Sorted(maps.Keys(sensors))...)
}

// The range of set_speed.
const (
	SlowestSpeed = 1
	FastestSpeed = 10
)

// refusalWords is what a program can print of an exception from the robot.
const refusalWords = "the robot cannot do that"

// module makes the module pykkar, which steers this session's robot.
func (s *session) module() *python.Module {
	functions := []*python.Builtin{
		{Name: "create_world", Least: 1, Most: 1, Do: s.createWorld},
		{Name: "set_speed", Most: python.Unlimited, Do: s.setSpeed},
	}
	for _, name := range []string{"exitonclick", "done", "mainloop", "bye"} {
		functions = append(functions, &python.Builtin{Name: name, Most: python.Unlimited, Do: doNothing})
	}
	for _, name := range Commands() {
		functions = append(functions, &python.Builtin{Name: name, Do: s.command(name)})
	}
	return python.NewModule("pykkar", functions...)
}

func doNothing(*python.Machine, []python.Value) python.Value { return python.None }

func (s *session) command(name string) func(*python.Machine, []python.Value) python.Value {
	isForbidden := slices.Contains(s.options.Forbidden, name)
	act := actions[name]
	sense := sensors[name]
	return func(m *python.Machine, _ []python.Value) python.Value {
		if isForbidden {
			m.Halt(m.Fault(fault.Error, game.Say("python.robot.forbidden").With("Name", name)))
		}
		if s.world == nil {
			m.Raise(game.Say("python.robot.noWorld"), refusalWords)
		}
		if sense != nil {
			return sense(m, s.world)
		}
		mishap := act(s.world)
		if mishap != nil {
			s.mishap = mishap
			m.Raise(mishap.Cause, refusalWords)
		}
		s.actions++
		return python.None
	}
}

func (s *session) createWorld(m *python.Machine, arguments []python.Value) python.Value {
	if s.options.World != nil {
		s.world = s.options.World.Clone()
	} else {
		s.world = parseWorld(m, m.NeedText(arguments[0]))
	}
	s.worlds++
	m.Spend(s.world.Width * s.world.Height)
	return python.None
}

func parseWorld(m *python.Machine, text string) *robot.World {
	m.Spend(len(text))
	world, err := robot.Parse(text)
	if errors.Is(err, robot.ErrTooLarge) {
		m.Halt(m.Fault(fault.Limit, robot.ErrTooLarge))
	}
	if err != nil {
		m.Spend(robot.MostSquares * robot.MostSquares / 10)
		m.Raise(game.Explain(err), refusalWords)
	}
	return world
}

// setSpeed concerns only the picture, so whatever it is given is no reason to stop a program.
func (s *session) setSpeed(_ *python.Machine, arguments []python.Value) python.Value {
	for _, argument := range arguments {
		speed, isInt := argument.(python.Int)
		if isInt {
			s.speed = int(max(SlowestSpeed, min(speed, FastestSpeed)))
		}
	}
	return python.None
}
