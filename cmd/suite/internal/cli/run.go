package cli

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game"
	"parlour/game/workshop"
)

// errProgramFailed is the error of a pupil's program that has failed, and has been reported already.
var errProgramFailed = errors.New("the program failed")

// runRequest is what the arguments of run ask for.
type runRequest struct {
	file   string
	task   *workshop.Task // or nil
	asJSON bool
}

// runProgram runs a pupil's program with no window, and reports how it went.
func (p *Program) runProgram(arguments []string) error {
	request, err := readRunArguments(arguments)
	if err != nil {
		return err
	}
	report := &runReport{runRequest: request, output: p.output, remarks: p.errors, words: locale.For(locale.System())}
	verdict, err := request.run(p.input, report.showPrompt)
	if err != nil {
		return err
	}
	if err := report.write(verdict); err != nil {
		return err
	}
	if !verdict.Result.Failure.Cause.Empty() {
		return errProgramFailed
	}
	return nil
}

func readRunArguments(arguments []string) (runRequest, error) {
	usage := game.Say("workshop.run.usage").With("Program", programName())
	var request runRequest
	for i := 0; i < len(arguments); i++ {
		flag, value, joined := strings.Cut(arguments[i], "=")
		switch {
		case arguments[i] == "--json":
			request.asJSON = true
		case flag == "--task" && request.task == nil && (joined || i+1 < len(arguments)):
			if !joined {
				i++
				value = arguments[i]
			}
			var err error
			request.task, err = taskCalled(value)
			if err != nil {
				return request, err
			}
		case strings.HasPrefix(flag, "-") || request.file != "":
			return request, usage
		default:
			request.file = arguments[i]
		}
	}
	if request.file == "" {
		return request, usage
	}
	return request, nil
}

// taskCalled returns the built-in task with an id, or else the one in the file of that name.
func taskCalled(name string) (*workshop.Task, error) {
	var ids []string
	for _, task := range workbench.Kit().Tasks() {
		if task.Check == nil {
			continue
		}
		if task.ID == name {
			return task, nil
		}
		ids = append(ids, task.ID)
	}
	if !disk.Exists(name) {
		return nil, game.Say("workshop.run.noTask").Quoting("Name", name).With("Allowed", strings.Join(ids, " "))
	}
	return workbench.ReadTask(name)
}

// run reads the program and runs it. Without a task, the verdict has only its Result.
func (r runRequest) run(input io.Reader, beforeInput func(output string)) (workshop.Verdict, error) {
	source, err := workbench.ReadSource(r.file)
	if errors.Is(err, workbench.ErrTooLong()) {
		failure := workshop.Remark{Cause: workbench.ErrTooLong()}
		return workshop.Verdict{Result: workshop.Result{Outcome: workshop.Limit, Failure: failure}}, nil
	}
	if err != nil {
		return workshop.Verdict{}, disk.Blame(r.file, err)
	}
	program := workshop.Program{Source: source, Seed: rand.Uint64(), Input: input}
	if r.task != nil {
		return r.task.Check(context.Background(), program)
	}
	program.BeforeInput = beforeInput
	run, err := workbench.FreeTask().Record(context.Background(), program, 0)
	return workshop.Verdict{Result: run.Result}, err
}
