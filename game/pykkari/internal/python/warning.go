package python

import (
	"slices"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

const mostWarnings = 10

// Warnings tells of the code that ran, as it would in CPython, but can hardly do what was meant. A line has one.
func (m *Machine) Warnings() []fault.Fault { return m.warnings }

func (m *Machine) wantsWarning() bool {
	isOnThisLine := func(warning fault.Fault) bool { return warning.Line == m.at.Line }
	return len(m.warnings) < mostWarnings && !slices.ContainsFunc(m.warnings, isOnThisLine)
}

func (m *Machine) warn(cause game.Message) {
	m.warnings = append(m.warnings, *m.Fault(fault.Warning, cause))
}

// functionName returns the name of a value that is a function, and nothing for any other.
func functionName(value Value) string {
	switch value := value.(type) {
	case *function:
		return value.def.Name.Text
	case *Builtin:
		return value.Name
	case *method:
		return value.Name
	}
	return ""
}

func missingBrackets(function Value) game.Message {
	return game.Say("python.missingBrackets").Quoting("Name", functionName(function))
}

// warnIfUncalled points out a function that stands where its result belongs, as in "while not is_wall:".
func (m *Machine) warnIfUncalled(value Value) {
	if functionName(value) != "" && m.wantsWarning() {
		m.warn(missingBrackets(value))
	}
}

// explainUncalled replaces the cause of a TypeError, if one of the values is a function that lacks its brackets.
func explainUncalled(cause game.Message, values ...Value) game.Message {
	for _, value := range values {
		if functionName(value) != "" {
			return missingBrackets(value)
		}
	}
	return cause
}

func isTextAndNumber(a, b Value) bool { return isStr(a) && isNumber(b) || isNumber(a) && isStr(b) }

// warnIfNeverEqual points out an == between values that cannot be equal.
func (m *Machine) warnIfNeverEqual(a, b Value) {
	switch {
	case isTextAndNumber(a, b) && m.wantsWarning():
		m.warn(game.Say("python.textNeverNumber"))
	case isData(a):
		m.warnIfUncalled(b)
	case isData(b):
		m.warnIfUncalled(a)
	}
}
