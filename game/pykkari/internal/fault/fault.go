// Package fault says why and where a pupil's program was stopped.
package fault

import (
	"fmt"
	"strconv"

	"parlour/game"
)

// Position is a place in a text. Both numbers count from 1, and every character is one column, a tab too.
type Position struct {
	Line, Column int
}

// Kind tells what a fault says about the program.
type Kind uint8

// The kinds of fault.
const (
	// Error is a mistake at which CPython would stop too.
	Error Kind = iota
	// Limit is a program that is too large, or that takes too much time or memory.
	Limit
	// Unsupported is valid Python that Parlour does not run.
	Unsupported
	// Warning is code that runs, but can hardly mean what its author meant.
	Warning
)

// Fault is a cause at a place. It is an error that game.Explain puts into words.
type Fault struct {
	Kind Kind
	Position
	Cause game.Message
}

// New returns a fault.
func New(kind Kind, at Position, cause game.Message) *Fault {
	return &Fault{Kind: kind, Position: at, Cause: cause}
}

// Refusal returns the fault of a part of Python that Parlour lacks. The feature is its name.
func Refusal(at Position, feature game.Message) *Fault {
	return New(Unsupported, at, game.Say("python.unsupported").WithMessage("Feature", feature))
}

// Message is the whole complaint: the place and the cause.
func (f *Fault) Message() game.Message {
	place := game.Say("python.fault").WithNumber("Line", f.Line).WithNumber("Column", f.Column)
	return place.WithMessage("Cause", f.Cause)
}

// Error gives the message's id and blanks, for logs and tests.
func (f *Fault) Error() string { return f.Message().Error() }

// Unwrap returns the Message.
func (f *Fault) Unwrap() error { return f.Message() }

// Character writes a character for a message. One that cannot be seen, such as a no-break space, goes by its number.
func Character(character rune) string {
	if strconv.IsPrint(character) {
		return string(character)
	}
	return fmt.Sprintf("%U", character)
}
