package scene

import (
	"parlour/game"
	"parlour/widget/paint"
)

// Drafting is what the level editor needs of a game that is played on levels.
// The game itself judges a draft, when it is begun with that board.
type Drafting struct {
	// Blank is the board that a new level starts as.
	Blank string
	// StartsBelow says that the player starts in the bottom left corner, and not the top left.
	StartsBelow bool
	// Oblong says that a level's width and height may differ.
	Oblong bool
	// Brushes are what can be put on a square. The last is bare ground.
	Brushes []Brush
	// Light returns a function that draws a board fully lit, whether or not it can be played.
	// Its canvas has one unit to a square, from the top left.
	Light func(board string) func(paint.Canvas)
}

// Brush is one thing that can be put on a square.
type Brush struct {
	// Name is what the thing is called.
	Name game.MessageID
	// Marks is the thing's character in a level or, if it has a heading, four: facing right, down, left and up.
	Marks string
	// Picture shows the thing on the editor's palette.
	Picture *paint.Picture
	// Unique says that a level has at most one of the thing, so that painting it moves it.
	Unique bool
}
