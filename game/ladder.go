package game

// Rung is one step of a game's ladder, which leads from trivial to hard.
// Stars are kept under a rung's place, so new ones go at the end.
type Rung struct {
	// Options start the step, as in a code. Without a seed or a board, each try is dealt afresh.
	Options string
	// Opponent is the computer's strength, in a game for two. The player has the side Side.
	Opponent Strength
	// Side is the player's. With Nobody they move first.
	Side Player
	// Drill, if above zero, makes the step a drill of that level, from the seed DrillSeed.
	Drill     int
	DrillSeed uint64
	// Goal, if above zero, is the score that ends the step, in a game that has no end.
	Goal int
	// Idea, if set, is one sentence on what the step teaches. It is shown as the step begins.
	Idea MessageID
}
