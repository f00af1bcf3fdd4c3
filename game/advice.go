package game

// Strength is how well the computer plays.
type Strength uint8

// The strengths. The zero value is full strength, as hints and review use.
const (
	Hard Strength = iota
	Medium
	Easy
	Beginner
)

// Budget limits a call of Definition.Advise, as its context limits the time.
type Budget struct {
	// Nodes, if above zero, is the most positions to look at.
	Nodes int
	// Strength matters only in games for two.
	Strength Strength
	// Seed picks among moves that are equally good, so that games vary.
	Seed uint64
	// Steps is how many steps the player has made since the last Tick. A plan
	// may make only the rest of StepsPerTick before its first.
	Steps int
}

// Certain is the Value of a two-player position that is proved won.
const Certain = 1000

// Advice is the best play that was found from a position.
type Advice struct {
	// Line holds at least the next move. In a puzzle it is a whole win.
	Line []Move
	// Value is, in a puzzle, the cost of Line: moves, or whatever the puzzle
	// counts instead. In a game for two it is the mover's prospects, from
	// -Certain (lost) through 0 (even) to Certain (won).
	Value int
	// Proven says that no Line costs less, or that Value is the result of best play.
	Proven bool
	// Depth is how many moves ahead the search looked, and Nodes how many positions it looked at.
	Depth, Nodes int
}

// The errors of Definition.Advise.
var (
	// ErrUnwinnable means that it is proved that the position cannot be won.
	ErrUnwinnable error = Say("advice.unwinnable")
	// ErrNotFound means that no win was found within the budget.
	ErrNotFound error = Say("advice.notFound")
)
