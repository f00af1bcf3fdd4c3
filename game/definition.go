package game

import (
	"context"
	"time"
)

// Group is the heading under which the launcher shows a game.
type Group uint8

// The groups.
const (
	Puzzles Group = iota
	TwoPlayers
	AgainstClock
	Others // word, robot and memory
)

// UndoRule says how far a game lets moves be taken back.
type UndoRule uint8

// The rules for undo.
const (
	// UndoFreely allows any number of moves, also after the end.
	UndoFreely UndoRule = iota
	// UndoOnce allows one move, once a game and before its end.
	UndoOnce
	// UndoNever allows none.
	UndoNever
)

// Preset is a named set of values for several options at once.
type Preset struct {
	Name   MessageID
	Values map[Key]string
}

// Definition describes a game.
type Definition struct {
	// ID names the game in codes, in files and in the ids of its messages.
	ID ID
	// Group is where the launcher shows the game.
	Group Group
	// ForTwo marks a game for two players. The group TwoPlayers implies it.
	ForTwo bool
	// Clocked marks a game that is played against the clock. The group AgainstClock implies it.
	Clocked bool
	// Options are the keys that the game's code takes, in the order of the new-game form.
	Options []Option
	// Presets are offered above the options, and set several at once.
	Presets []Preset
	// Undo says how far moves can be taken back.
	Undo UndoRule
	// Material is the kind of file, if any, that players may bring to the game.
	Material Material
	// Scoring, if set, judges a game for one by its own score, and not by moves or time.
	Scoring *Scoring
	// Daily, if set, lets the game be one of the daily challenges.
	Daily *Daily
	// Young is the options for a young player, as in a code: the smallest board, and a calm speed.
	Young string
	// AsksFirst marks a game that opens by asking for its options, and waits until they are given.
	AsksFirst bool
	// Narration tells the game in words.
	Narration Narration
	// Teaching gives the reasons for hints, and the drills.
	Teaching Teaching
	// Ladder is about a dozen steps, the easiest first.
	Ladder []Rung
	// Guessing marks a game for one that hides its answer, so that advice is only the next move.
	Guessing bool

	// Start makes the first position. Its options are already checked.
	Start func(*Setup) (State, error)
	// Auto, if set, returns the move that the game makes by itself in a
	// position, and how long to wait first; or no move, if it is the player's to make.
	Auto func(State) (Move, time.Duration)
	// TakeBack, if set, is for a game in which taking a move back is itself a move. It returns
	// the move that a player's undo stands for, or no move if there is nothing to take back.
	TakeBack func(*Playthrough) Move
	// Advise, if set, finds the best play from an unfinished position. It
	// answers with what it has once the context ends or the budget is spent.
	Advise func(context.Context, State, Budget) (Advice, error)
}

// Players is 1 or 2.
func (d *Definition) Players() int {
	if d.ForTwo || d.Group == TwoPlayers {
		return 2
	}
	return 1
}

// OnTheClock reports whether the game is one against the clock. At the speed "calm" its clock stands.
func (d *Definition) OnTheClock() bool { return d.Clocked || d.Group == AgainstClock }

// Option returns the option with that key.
func (d *Definition) Option(key Key) (Option, bool) {
	for _, option := range d.Options {
		if option.Key == key {
			return option, true
		}
	}
	return Option{}, false
}
