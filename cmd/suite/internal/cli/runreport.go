package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"parlour/cmd/suite/internal/locale"
	"parlour/game"
	"parlour/game/workshop"
)

// runReport tells how a pupil's program went.
type runReport struct {
	runRequest
	// output gets what the program printed, its world and its verdict, and remarks its warnings and its failure.
	output, remarks io.Writer
	words           *locale.Translator
	printed         int // how much of the program's output has been written
}

// runObject is the report for other programs to read.
type runObject struct {
	Outcome workshop.Outcome `json:"outcome"`
	Line    int              `json:"line"`
	Message string           `json:"message"`
	World   string           `json:"world"`
	Output  string           `json:"output"`
	Passed  *int             `json:"passed,omitempty"`
	Worlds  int              `json:"worlds,omitempty"`
}

// showPrompt writes the output so far, so that a person sees a question before they must answer it.
func (r *runReport) showPrompt(output string) {
	if !r.asJSON {
		written, _ := io.WriteString(r.output, output[r.printed:]) // what is left is tried again at the end
		r.printed += written
	}
}

func (r *runReport) write(verdict workshop.Verdict) error {
	result := verdict.Result
	var err error
	if r.asJSON {
		err = r.writeJSON(verdict)
	} else {
		err = r.writeText(verdict)
	}
	for _, warning := range result.Warnings {
		warning.Cause = game.Say("workshop.warning").WithMessage("Cause", warning.Cause)
		r.remark(warning)
	}
	if !r.asJSON && !result.Failure.Cause.Empty() {
		r.remark(result.Failure)
	}
	return err
}

func rowsOf(world workshop.World) []string {
	if world == nil {
		return nil
	}
	return world.Rows()
}

func (r *runReport) writeJSON(verdict workshop.Verdict) error {
	result := verdict.Result
	object := runObject{
		Outcome: result.Outcome,
		Message: r.words.Say(result.Failure.Cause),
		World:   strings.Join(rowsOf(result.World), "/"),
		Output:  result.Output,
	}
	if result.Outcome != workshop.Limit { // a limit is no one line's fault
		object.Line = result.Failure.Line
	}
	if r.task != nil {
		object.Passed = &verdict.Passed
		object.Worlds = len(r.task.Trials)
	}
	encoder := json.NewEncoder(r.output)
	encoder.SetEscapeHTML(false) // the robot is > or <
	return encoder.Encode(object)
}

func (r *runReport) writeText(verdict workshop.Verdict) error {
	output := verdict.Result.Output
	text := output[r.printed:]
	lines := rowsOf(verdict.Result.World)
	if r.task != nil {
		lines = append(lines, r.file+": "+r.words.Say(r.summary(verdict)))
	}
	if len(lines) > 0 && output != "" && !strings.HasSuffix(output, "\n") {
		text += "\n"
	}
	for _, line := range lines {
		text += line + "\n"
	}
	_, err := io.WriteString(r.output, text)
	return err
}

func (r *runReport) summary(verdict workshop.Verdict) game.Message {
	summary := game.Say("workshop.run.failed").WithNumber("Number", verdict.Trial+1)
	if verdict.Stars > 0 {
		summary = game.Say("workshop.run.passed").WithNumber("Stars", verdict.Stars)
		summary = summary.WithNumber("Lines", verdict.Lines).WithNumber("Steps", verdict.Steps)
	}
	return summary.WithNumber("Passed", verdict.Passed).WithNumber("Worlds", len(r.task.Trials))
}

// remark writes a remark as compilers do, so that an editor can go to its place.
func (r *runReport) remark(remark workshop.Remark) {
	place := r.file
	if remark.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", r.file, remark.Line, remark.Column)
	}
	_, _ = fmt.Fprintf(r.remarks, "%s: %s\n", place, r.words.Say(remark.Cause)) // there is nowhere else to say it
}
