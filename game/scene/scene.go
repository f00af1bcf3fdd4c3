// Package scene is the contract between a game's picture and the program round it.
//
// A Scene is a widget that shows a position and turns clicks and keys into
// moves. It holds no history and never moves unasked, so the same scene serves
// for play, for review and as a miniature.
package scene

import (
	"time"

	"parlour/game"
	"parlour/game/workshop"
	"parlour/widget"
	"parlour/widget/paint"
)

// Game is a game's rules together with its picture. Each game's package exports one.
type Game struct {
	game.Definition
	// NewScene makes a scene for this game.
	NewScene func(Host) Scene
	// Sides names First and Second, in a game for two.
	Sides [2]Side
	// NameMove, if set, writes a move for people to read. Without it a move is shown in its notation.
	NameMove func(game.Move) game.Message
	// Sample is a game in progress that shows well as a miniature.
	Sample Sample
	// Drafting is set if the game's levels can be edited.
	Drafting *Drafting
	// Workshop is set if players can write programs for the game.
	Workshop *workshop.Kit
	// Turns marks a game for two whose board has a near side, and whose scene follows View.Turned.
	Turns bool
}

// Side is how one player of a game is known.
type Side struct {
	// Name is what the side is called, such as "White".
	Name game.MessageID
	// Badge is a square picture of the side's piece.
	Badge *paint.Picture
}

// Sample is a game in progress.
type Sample struct {
	// Options are those of the game's code, and Moves the moves that follow, each separated by spaces.
	Options, Moves string
	// ShowsWin marks a puzzle whose won board is itself the answer. Parlour treats every puzzle so.
	ShowsWin bool
}

// Scene is the widget that shows one game.
type Scene interface {
	widget.Element
	// Show changes what is shown. It is called before the first Draw.
	Show(View)
	// Prompt says what the player can do next. If it is empty, the host says whose turn it is.
	Prompt() game.Message
	// Facts are the figures to keep on screen, apart from the moves and the time.
	Facts() []Fact
	// Outcome adds to the result of a finished game, or is empty.
	Outcome() game.Message
	// Cue is the sound of the last move.
	Cue() Cue
	// Remaining is how long the last move will still be animating.
	Remaining() time.Duration
	// Route gives the places in the window to click, in order, to make a legal move.
	Route(game.Move) []paint.Point
}

// View is what a scene is to show.
type View struct {
	// State is the position.
	State game.State
	// Before is the position before State's last move. It is nil at the start.
	Before game.State
	// Animate shows the move being made or taken back, if State is one move away from what was shown last.
	// Without it, a scene that is only looked at may draw a game's start as a mere emblem, for a card.
	Animate bool
	// Hint, if not empty, is a move to point out.
	Hint game.Move
	// Locked refuses input, as when it is the computer's turn.
	Locked bool
	// Reason, if set, is what the coach is saying, whose marks are to be shown.
	// It is a pointer so that views can be compared, as released programs may do.
	Reason *game.Reason
	// Turned shows the board from the second player's side.
	Turned bool
}

// Fact is one figure of a game, such as its score.
type Fact struct {
	// Label says what the figure is, and Value is the figure.
	Label, Value game.Message
	// Of, if it is not Nobody, shows the value beside that player's name, with no label.
	Of game.Player
}

// Host is what a scene may ask of the program. A scene that is only to be
// looked at is given just Say, and then shows no controls.
type Host struct {
	// Say puts a message into the user's language.
	Say func(game.Message) string
	// Play submits a move, and reports whether it was made. The host shows the reason if not.
	Play func(game.Move) bool
	// Refuse shows why something that is not yet a move cannot be done.
	Refuse func(game.Message)
	// Sound plays a cue.
	Sound func(Cue)
	// Switch returns a toggle with that text, whose setting is kept for the player.
	Switch func(game.MessageID) *widget.Toggle
	// Undo and Quit do what Ctrl+Z and Esc do.
	Undo, Quit func()
}

// Cue is a short sound.
type Cue uint8

// The cues.
const (
	Silence Cue = iota
	MoveCue
	RefusalCue
	CaptureCue
	WinCue
	LossCue
	LowTone
	MiddleTone
	HighTone
)
