package game

// Narration tells a game in words and plain characters, for play without a window.
// It tells only what the player may know: a hidden word or an unlit wall stays hidden.
type Narration struct {
	// Diagram draws a position as lines of plain characters, with the coordinates that moves are written in.
	Diagram func(State) []Message
	// Look tells a position in sentences, fully enough to play by them alone.
	Look func(State) []Message
	// LookAt, if set, tells what is at one place, such as "b3". Its error says that there is no such place.
	LookAt func(state State, place string) (Message, error)
	// Happened tells in sentences what a move did, given the positions before and after it.
	Happened func(before, after State) []Message
}
