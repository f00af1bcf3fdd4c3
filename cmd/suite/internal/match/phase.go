package match

// Phase is the stage that a match is in.
type Phase uint8

// The phases.
const (
	// Playing is ordinary play: each seat moves in its turn.
	Playing Phase = iota
	// Paused stops the clock and every mover.
	Paused
	// Showing is the coach playing the solution, one move at a time.
	Showing
	// ShowingPaused is the solution waiting to be stepped or resumed.
	ShowingPaused
	// Over follows the last move.
	Over
)

// event is something that can take a match to another phase.
type event uint8

const (
	pause event = iota
	resume
	startShowing
	stopShowing
	rewind // an undo or a redo
	finish
)

// transitions holds every way from one phase to another. An event that is not listed changes nothing.
var transitions = map[Phase]map[event]Phase{
	Playing:       {pause: Paused, startShowing: Showing, finish: Over},
	Paused:        {resume: Playing, rewind: Playing, finish: Over},
	Showing:       {pause: ShowingPaused, stopShowing: Playing, rewind: Playing, finish: Over},
	ShowingPaused: {resume: Showing, startShowing: Showing, stopShowing: Playing, rewind: Playing, finish: Over},
	Over:          {rewind: Playing},
}

// after returns the phase that an event leads to.
func (p Phase) after(e event) Phase {
	next, listed := transitions[p][e]
	if !listed {
		return p
	}
	return next
}

// IsPaused reports whether the match waits to be resumed.
func (p Phase) IsPaused() bool { return p == Paused || p == ShowingPaused }

// IsShowing reports whether the coach has the board.
func (p Phase) IsShowing() bool { return p == Showing || p == ShowingPaused }
