package task

import (
	"slices"

	"parlour/game/pykkari/internal/syntax"
)

// stars gives one for passing, and then one each for few lines and for few steps.
func (t *Task) stars(verdict Verdict) int {
	if verdict.Passed < verdict.Worlds {
		return 0
	}
	stars := 1
	if t.FewLines == 0 || verdict.Lines <= t.FewLines {
		stars++
	}
	if t.FewSteps == 0 || verdict.Steps <= t.FewSteps {
		stars++
	}
	return stars
}

// Lines measures a program by its statements, so that comments cost nothing and semicolons save nothing. What only
// sets the stage is free too. A program that cannot be read has none.
func Lines(source string) int {
	program, err := syntax.Parse(source)
	if err != nil {
		return 0
	}
	count := 0
	syntax.Walk(program.Body, func(statement syntax.Statement) {
		choice, isIf := statement.(*syntax.If)
		if isIf {
			count += len(choice.Branches)
		} else if !isFree(statement) {
			count++
		}
	})
	return count
}

var stageCommands = []string{"create_world", "set_speed", "exitonclick", "done", "mainloop", "bye"}

// isFree is true of an import, a docstring, and a call of one of the stageCommands.
func isFree(statement syntax.Statement) bool {
	switch statement := statement.(type) {
	case *syntax.Import:
		return true
	case *syntax.Evaluate:
		_, isDocstring := statement.Value.(*syntax.String)
		return isDocstring || slices.Contains(stageCommands, calledName(statement.Value))
	}
	return false
}

// calledName returns the name of the function that an expression calls, or nothing.
func calledName(expression syntax.Expression) string {
	call, isCall := expression.(*syntax.Call)
	if !isCall {
		return ""
	}
	switch function := call.Function.(type) {
	case *syntax.Name:
		return function.Text
	case *syntax.Attribute:
		return function.Name
	}
	return ""
}
