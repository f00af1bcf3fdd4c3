package task

import (
	"context"

	"parlour/game"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/pykkari/internal/run"
	"parlour/game/pykkari/internal/syntax"
)

// MostStars is the stars of a program that passes, in few lines and with few steps.
const MostStars = 3

// Verdict is what the checker makes of a program.
type Verdict struct {
	// Passed counts the worlds in which the program worked, of all Worlds.
	Passed, Worlds int
	// World is the first world in which it failed, or else the last. The next three fields tell of that one.
	World  int
	Result run.Result
	// Cause is why it failed there: its fault, or how the end differs from the goal. It is empty if it passed.
	Cause game.Message
	// Miss is set if the program finished, but not at the goal.
	Miss *Miss
	// Lines is the program's length, and Steps the robot's actions in all the worlds together.
	Lines, Steps int
	// Stars is 0 unless it passed in every world.
	Stars int
}

// Miss is a difference between a world and its goal.
type Miss struct {
	// Place is the square to point at.
	Place robot.Place
	Cause game.Message
}

// Check runs a program in every world, each time with the same input, which may be nil. If a run is Waiting for
// input, the check ends with that run as its result. The error is as for run.Program.
func (t *Task) Check(ctx context.Context, source string, input *run.Input) (Verdict, error) {
	verdict := Verdict{Worlds: len(t.Worlds), Lines: Lines(source)}
	for world := range t.Worlds {
		result, err := run.Program(ctx, source, t.Options(world, input))
		if err != nil {
			return Verdict{}, err
		}
		if result.Outcome == run.Waiting {
			return Verdict{Worlds: len(t.Worlds), World: world, Result: result}, nil
		}
		cause, miss := t.Judge(world, source, result)
		if verdict.Cause.Empty() {
			verdict.World = world
			verdict.Result = result
			verdict.Cause = cause
			verdict.Miss = miss
		}
		if cause.Empty() {
			verdict.Passed++
		}
		verdict.Steps += result.Actions
	}
	verdict.Stars = t.stars(verdict)
	return verdict, nil
}

// Judge says why a program's run in one of the worlds is a failure, if it is one, and where it missed the goal.
func (t *Task) Judge(world int, source string, result run.Result) (game.Message, *Miss) {
	if result.Outcome != run.Finished {
		return result.Cause(), nil
	}
	miss := t.Compare(world, result.World)
	if miss != nil {
		return miss.Cause, miss
	}
	for _, name := range t.Defined {
		if !defines(source, name) {
			return game.Say("task.miss.function").Quoting("Name", name), nil
		}
	}
	return game.Message{}, nil
}

// defines reports whether a program has a def of that name.
func defines(source, name string) bool {
	program, err := syntax.Parse(source)
	if err != nil {
		return false
	}
	found := false
	syntax.Walk(program.Body, func(statement syntax.Statement) {
		function, isDef := statement.(*syntax.Def)
		found = found || isDef && function.Name.Text == name
	})
	return found
}

// Compare returns the first difference between the end of a run and the goal of one of the task's worlds, or nil.
func (t *Task) Compare(world int, end *robot.World) *Miss {
	goal := t.Worlds[world].Goal
	for place, wanted := range goal.Squares {
		cause := difference(end.At(place), wanted)
		if !cause.Empty() {
			return &Miss{place, cause.WithNumber("X", place.X).WithNumber("Y", place.Y)}
		}
	}
	switch {
	case !t.Worlds[world].GoalHasRobot:
		return nil
	case end.Robot.Place != goal.Robot.Place:
		cause := game.Say("task.miss.place").WithNumber("X", goal.Robot.X).WithNumber("Y", goal.Robot.Y)
		return &Miss{goal.Robot.Place, cause}
	case t.FacingCounts && end.Robot.Facing != goal.Robot.Facing:
		return &Miss{goal.Robot.Place, game.Say("task.miss.facing")}
	}
	return nil
}

func difference(found, wanted robot.Square) game.Message {
	switch {
	case found.Box != wanted.Box:
		return game.Say("task.miss.box")
	case found.Cones != wanted.Cones:
		return game.Say("task.miss.cones")
	case found.Painted == wanted.Painted, wanted.Cones > 1: // no mark shows paint under several cones
		return game.Message{}
	case wanted.Painted:
		return game.Say("task.miss.unpainted")
	}
	return game.Say("task.miss.painted")
}
