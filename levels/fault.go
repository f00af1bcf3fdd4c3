package levels

import "parlour/game"

// Fault says what is wrong in a level, and where.
type Fault struct {
	// Line and Column count from 1, in the file as a text editor shows it. A tab is one column.
	Line, Column int
	// X and Y are the square, from 0 at the top left. In a grid that is not square it may lie outside.
	X, Y int
	// Cause says what is wrong, without the place.
	Cause game.Message
}

// Fault returns a *Fault at a square, which counts from 0 at the top left.
// With it a game refuses a level that it cannot play.
func (l Level) Fault(x, y int, cause game.Message) error {
	fault := &Fault{Line: y + 1, Column: x + 1, X: x, Y: y, Cause: cause}
	if l.hasSource(y) {
		fault.Line = l.source[y].number
		fault.Column = l.source[y].columnOf(x)
	}
	return fault
}

func (f *Fault) Error() string { return f.Unwrap().Error() }

// Unwrap returns the whole complaint, the place and the cause, as a game.Message.
func (f *Fault) Unwrap() error { return complaint(f.Line, f.Column, f.Cause) }

// complaint puts a place in a file before a cause.
func complaint(line, column int, cause game.Message) game.Message {
	return game.Say("level.fault").WithNumber("Line", line).WithNumber("Column", column).WithMessage("Cause", cause)
}
