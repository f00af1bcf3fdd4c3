package game

// Unit names what a score counts, such as "minutes". Records store it, so it must never change.
type Unit string

// Scoring says how a game for one is judged by the first number of its State's Score.
type Scoring struct {
	// Unit is what that number counts. No two games may use one unit in different ways.
	Unit Unit
	// Text puts the number into words, as in "3 misses". Its blank is CountArg.
	Text MessageID
	// Brief, if set, writes the number beside a label, as in "17 min".
	Brief func(figure int) Message
	// MoreIsBetter makes the highest score the record, and not the lowest.
	MoreIsBetter bool
	// Counts, if set, reports whether a position has a score to record. Without it only a win has.
	Counts func(State) bool
	// Stars, if set, says how many stars a score earns. Without it the score is compared with par.
	Stars func(figure int) int
}
