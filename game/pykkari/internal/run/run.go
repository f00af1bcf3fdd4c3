// Package run runs a pupil's program with its robot: straight through with Program, or with Record for a screen that
// steps through it.
package run

import (
	"context"
	"errors"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
	"parlour/game/pykkari/internal/python"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/pykkari/internal/syntax"
)

// Options is what a program is given. The zero value is a run with no task and no input.
type Options struct {
	// World, if set, is there from the start, and stands in for whatever create_world is given. It is not changed.
	World *robot.World
	// Forbidden names the commands that end the run with an error.
	Forbidden []string
	// Input is what input() reads. If it is nil, the input is at its end.
	Input *Input
	// Seed starts the random numbers.
	Seed uint64
}

// Outcome is how a run ended, in the word that `suite run --json` prints.
type Outcome string

// The outcomes.
const (
	Finished    Outcome = "finished"
	Error       Outcome = "error"
	Limit       Outcome = "limit"
	Unsupported Outcome = "unsupported"
	// Waiting is a run that needs a line which its Input does not have yet.
	Waiting Outcome = "waiting"
)

var outcomeOfFault = map[fault.Kind]Outcome{fault.Error: Error, fault.Limit: Limit, fault.Unsupported: Unsupported}

// Result tells how a run went.
type Result struct {
	Outcome Outcome
	// Fault is why and where it was stopped. It is nil if it finished or is waiting.
	Fault *fault.Fault
	// Mishap is set if the fault is a command that the robot could not carry out.
	Mishap *robot.Mishap
	// Warnings point at code that ran but can hardly do what was meant, such as step without its brackets.
	Warnings []fault.Fault
	// World is the last world, or nil if there was none.
	World *robot.World
	// Output is all that was printed, the prompts of input() included.
	Output string
	// Statements counts the statements that were started, and Actions what the robot did.
	Statements, Actions int
	// Sleeps tells whether it called sleep().
	Sleeps bool
}

// Line is the line of an error or of something unsupported, and 0 for any other outcome.
func (r Result) Line() int {
	if r.Outcome != Error && r.Outcome != Unsupported {
		return 0
	}
	return r.Fault.Line
}

// Cause is why the run was stopped. It is empty if it was not.
func (r Result) Cause() game.Message {
	if r.Fault == nil {
		return game.Message{}
	}
	return r.Fault.Cause
}

// Program runs a program to its end. Whatever is wrong with the program is in the result: the error is only that of
// a cancelled context or of an input that cannot be read.
func Program(ctx context.Context, source string, options Options) (Result, error) {
	program, err := syntax.Parse(source)
	if err != nil {
		return conclude(Result{World: options.World}, err)
	}
	return newSession(program, options).run(ctx)
}

// conclude fills in a result's outcome from the error that ended the run.
func conclude(result Result, err error) (Result, error) {
	switch {
	case err == nil:
		result.Outcome = Finished
	case errors.Is(err, errWaiting):
		result.Outcome = Waiting
	case errors.As(err, &result.Fault):
		result.Outcome = outcomeOfFault[result.Fault.Kind]
	default:
		return Result{}, err
	}
	return result, nil
}

// session is one run in progress.
type session struct {
	options Options
	machine *python.Machine
	// world is the last one made, and worlds counts them.
	world  *robot.World
	worlds int
	// mishap is the robot's last one, which the program may have caught.
	mishap    *robot.Mishap
	actions   int
	linesRead int
	// speed is what set_speed was last given, or 0.
	speed int
	// slept is the seconds that sleep() has been given since the last statement began.
	slept float64
	// sleeps tells whether it has been called at all.
	sleeps bool
	// observe, if set, is called before each statement.
	observe func()
}

func newSession(program *syntax.Program, options Options) *session {
	s := &session{options: options}
	if options.World != nil {
		s.world = options.World.Clone()
	}
	s.machine = python.New(program, python.Host{
		Input:           s.readLine,
		Seed:            options.Seed,
		Modules:         []*python.Module{s.module()},
		State:           s.state,
		Sleep:           s.sleep,
		BeforeStatement: s.beforeStatement,
	})
	return s
}

func (s *session) sleep(seconds float64) {
	s.slept += seconds
	s.sleeps = true
}

func (s *session) beforeStatement() {
	if s.observe != nil {
		s.observe()
	}
	s.slept = 0
}

func (s *session) readLine() (string, error) {
	input := s.options.Input
	if input != nil && input.BeforeLine != nil {
		input.BeforeLine(s.machine.Output())
	}
	line, err := input.line(s.linesRead)
	if errors.Is(err, errTooMuchInput) {
		return "", s.machine.Fault(fault.Limit, errTooMuchInput)
	}
	if err == nil {
		s.linesRead++
	}
	return line, err
}

// state is the same at two times only if the world is.
func (s *session) state() uint64 {
	const worldStateBits = 44
	if s.world == nil {
		return 0
	}
	return uint64(s.worlds+1)<<worldStateBits + s.world.State()
}

func (s *session) run(ctx context.Context) (Result, error) {
	err := s.machine.Run(ctx)
	result := Result{
		Warnings:   s.machine.Warnings(),
		World:      s.world,
		Output:     s.machine.Output(),
		Statements: s.machine.Statements(),
		Actions:    s.actions,
		Sleeps:     s.sleeps,
	}
	if s.mishap != nil && errors.As(err, &result.Fault) && errors.Is(result.Fault.Cause, s.mishap.Cause) {
		result.Mishap = s.mishap
	}
	return conclude(result, err)
}
