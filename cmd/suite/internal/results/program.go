package results

import (
	"context"
	"fmt"
	"strings"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/store"
	"parlour/game/workshop"
)

// TryOfProgram is a program, with what was typed to it, as a try.
func TryOfProgram(program workshop.Program, claimed Outcome) Try {
	try := Try{Text: program.Source, Claimed: claimed}
	if !strings.HasSuffix(try.Text, "\n") { // as a file will give it back
		try.Text += "\n"
	}
	for _, line := range program.Typed {
		try.Input += line + "\n"
	}
	return try
}

// isSupersededProgram reports whether a try is a program that the pupil did not pass with, and has changed since.
func isSupersededProgram(task lesson.Task, work Work, kept int) bool {
	return task.Kind == lesson.Robot && work.Tries[kept].Claimed != Won && kept < len(work.Tries)-1
}

// markProgram runs a program in all the worlds of its task. Many pupils write the same, which is run once.
func (m *marker) markProgram(ctx context.Context, task lesson.Task, try Try) (Mark, error) {
	if try.Claimed == Lost { // nobody gains by that claim, and a wrong program can take a second to reach its limits
		return Mark{Outcome: Lost}, nil
	}
	key := fmt.Sprintf("%p %q %q", task.Robot, try.Input, try.Text)
	return m.programs.get(key, func() (Mark, error) {
		verdict, err := task.Robot.Check(ctx, workshop.Program{Source: try.Text, Input: strings.NewReader(try.Input)})
		if err != nil || verdict.Stars == 0 {
			return Mark{Outcome: Lost}, err
		}
		score := store.Score{Figure: verdict.Lines, Unit: store.Lines, Stars: verdict.Stars}
		return Mark{Outcome: Won, Score: score}, nil
	})
}
