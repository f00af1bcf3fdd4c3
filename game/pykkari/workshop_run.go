package pykkari

import (
	"context"
	"time"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
	"parlour/game/pykkari/internal/run"
	"parlour/game/pykkari/internal/task"
	"parlour/game/workshop"
)

func inputOf(program workshop.Program) *run.Input {
	input := run.Typed(program.Typed...)
	if program.Input != nil {
		input = run.ReadFrom(program.Input)
	}
	input.BeforeLine = program.BeforeInput
	return input
}

// recordFreely runs a program that makes its own world.
func recordFreely(ctx context.Context, program workshop.Program, _ int) (workshop.Run, error) {
	trace, err := run.Record(ctx, program.Source, run.Options{Input: inputOf(program), Seed: program.Seed})
	if err != nil {
		return workshop.Run{}, err
	}
	return presentRun(trace, presentResult(trace.Result, trace.Result.Cause(), nil)), nil
}

// examiner runs programs in the worlds of a task.
type examiner struct{ task *task.Task }

func (e examiner) record(ctx context.Context, program workshop.Program, world int) (workshop.Run, error) {
	trace, err := run.Record(ctx, program.Source, e.task.Options(world, inputOf(program)))
	if err != nil {
		return workshop.Run{}, err
	}
	cause, miss := e.task.Judge(world, program.Source, trace.Result)
	return presentRun(trace, presentResult(trace.Result, cause, miss)), nil
}

func (e examiner) check(ctx context.Context, program workshop.Program) (workshop.Verdict, error) {
	verdict, err := e.task.Check(ctx, program.Source, inputOf(program))
	return workshop.Verdict{
		Passed: verdict.Passed,
		Trial:  verdict.World,
		Result: presentResult(verdict.Result, verdict.Cause, verdict.Miss),
		Lines:  verdict.Lines,
		Steps:  verdict.Steps,
		Stars:  verdict.Stars,
	}, err
}

// presentResult puts a result in the workshop's terms, together with why it is a failure, if it is one.
func presentResult(result run.Result, cause game.Message, miss *task.Miss) workshop.Result {
	presented := workshop.Result{
		Outcome: workshop.Outcome(result.Outcome),
		Failure: workshop.Remark{Cause: cause},
		Output:  result.Output,
	}
	if result.Fault != nil {
		presented.Failure = remarkOf(*result.Fault)
	}
	for _, warning := range result.Warnings {
		presented.Warnings = append(presented.Warnings, remarkOf(warning))
	}
	if result.World == nil {
		return presented
	}
	plan := floorPlan{world: result.World}
	if result.Mishap != nil {
		plan.trouble = &result.Mishap.Place
	}
	if miss != nil {
		plan.trouble = &miss.Place
	}
	presented.World = plan
	return presented
}

func remarkOf(f fault.Fault) workshop.Remark {
	return workshop.Remark{Line: f.Line, Column: f.Column, Cause: f.Cause}
}

func presentRun(trace *run.Trace, result workshop.Result) workshop.Run {
	present := func(number int, moment run.Moment) workshop.Moment {
		presented := presentMoment(moment)
		if number >= trace.Last() {
			presented.World = result.World
		}
		return presented
	}
	return workshop.Run{
		Result: result,
		Last:   trace.Last(),
		Sleeps: trace.Result.Sleeps,
		Peek: func(number int) (workshop.Moment, bool) {
			moment, isAtHand := trace.Peek(number)
			return present(number, moment), isAtHand
		},
		At: func(ctx context.Context, number int) (workshop.Moment, error) {
			moment, err := trace.At(ctx, number)
			return present(number, moment), err
		},
	}
}

// longestSleep keeps any number of seconds within a time.Duration.
const longestSleep = 24 * time.Hour

func presentMoment(moment run.Moment) workshop.Moment {
	seconds := min(moment.Slept, longestSleep.Seconds())
	presented := workshop.Moment{
		Line:      moment.Line,
		Output:    moment.Output,
		LinesRead: moment.LinesRead,
		Pace:      moment.Speed,
		Slept:     time.Duration(seconds * float64(time.Second)),
	}
	if moment.World != nil {
		presented.World = floorPlan{world: moment.World}
	}
	for _, variable := range moment.Variables {
		text := variable.Name + " = " + variable.Value
		if variable.Function != "" {
			text = variable.Function + "(): " + text
		}
		presented.Variables = append(presented.Variables, text)
	}
	return presented
}
