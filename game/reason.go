package game

import "context"

// ReasonKind names an idea. A game's own are written GAME.IDEA, such as "boxes.doubleCross".
type ReasonKind string

// The reasons that all games share. The first three belong to games for two.
const (
	// Wins says that the move ends the game, and the mover has won.
	Wins ReasonKind = "wins"
	// Forces says that whatever the opponent plays, the mover wins within Count moves of their own, this one included.
	Forces ReasonKind = "forces"
	// Saves says that the opponent cannot win with their next move, as they could after the move Instead.
	Saves ReasonKind = "saves"
	// Best says that there is nothing simpler to tell than that the search prefers the move.
	Best ReasonKind = "best"
)

// Reason is why a move is good, or why it was bad. It says only what was computed to be true of its position.
type Reason struct {
	// Kind names the idea.
	Kind ReasonKind
	// Line starts with the move. In a puzzle it goes on with the other moves that the same idea covers.
	Line []Move
	// Text is one short sentence. It gives the idea and not the move, so that it can be shown first.
	Text Message
	// Marks names what the sentence speaks of, such as squares, for the scene to point out.
	Marks []string
	// Count belongs to Forces.
	Count int
	// Instead belongs to Saves.
	Instead Move
}

// Teaching is how a game gives its reasons. A game that has Advise sets Method or Explain.
type Teaching struct {
	// Method gives the next stage of a way to solve a puzzle that a person can learn. Playing each stage's Line
	// in turn wins from any position that can be won; from any other the error is ErrUnwinnable. It answers at once.
	Method func(context.Context, State) (Reason, error)
	// Explain gives the reason for what Advise has found, within a few tens of milliseconds.
	// In a game for two its move may be another, if that is proved to win sooner or to save the game.
	Explain func(context.Context, State, Advice) Reason
	// Blame, if set, says what was wrong with a move that the search has found worse than another.
	// It reports false if it has nothing to say but that.
	Blame func(ctx context.Context, before State, played, better Move) (Reason, bool)
	// Drill, if set, makes an exercise of a level from 1 to DrillLevels, on the board that a game starts with.
	// A seed gives the same on every machine.
	Drill func(ctx context.Context, start State, level int, seed uint64) (Drill, error)
}

// DrillLevels is how many levels of drill there are.
const DrillLevels = 3

// Drill is a position of a game for two in which exactly one move is right.
type Drill struct {
	// Moves lead to the position from the game's start.
	Moves []Move
	// Answer is the right move.
	Answer Move
	// Within is the number of their own moves in which the player must win. With zero, any win will do.
	Within int
}
