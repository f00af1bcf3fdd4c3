// Package match runs one game as it is played: the clock and its ticks, pause,
// undo and redo, the computer's thinking, and the coach's help.
//
// Input goes in through the methods of Match. What there is to show comes out
// as one View. The package knows no widget, so every front end can use it.
package match

import (
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/game"
)

// Change says what has happened in a match.
type Change uint8

// The changes.
const (
	// Refreshed is a change of anything but the position, such as a pause or a hint.
	Refreshed Change = iota
	// Moved is a new move.
	Moved
	// Rewound is an undo or a redo.
	Rewound
	// Resigned is the end of a game with no move.
	Resigned
)

// Match is a playthrough in motion. Use it only from its loop.
type Match struct {
	// OnChange is called after every change.
	OnChange func(Change)
	// HelpOff takes away the hints, the solution, the warnings, and any undo that counts as help.
	HelpOff bool
	// Settling says how long the last move will still be animating, so that the next waits for it.
	Settling func() time.Duration
	// ThinkingTime is how long the computer's strongest play, a hint and par may take.
	ThinkingTime time.Duration
	// HintsAtOnce gives a hint's move together with its idea, for a player who cannot read that yet.
	HintsAtOnce bool

	play    *game.Playthrough
	loop    background.Loop
	phase   Phase
	touched bool             // a person has moved, or had the solution shown
	covered bool             // something hides the board, so only a person may move
	next    background.Timer // the coming move that no person makes, or nil
	clock   clock
	search  search
	coaching
}

// New returns a match that stands still until Start.
func New(loop background.Loop, play *game.Playthrough) *Match {
	m := &Match{
		OnChange:     func(Change) {},
		Settling:     func() time.Duration { return 0 },
		ThinkingTime: time.Second,
		play:         play,
		loop:         loop,
	}
	for place := 0; place < play.Length() && !m.touched; place++ {
		m.touched = m.moverAt(play.Step(place).State) == Person{}
	}
	return m
}

// Playthrough is the game that the match changes. Only read it, and only from the loop.
func (m *Match) Playthrough() *game.Playthrough { return m.play }

// Start sets the match going. An unfinished game on the clock that has already begun starts paused.
func (m *Match) Start() {
	m.finishIfOver()
	if m.play.Timed() && m.play.Place() > 0 {
		m.enter(pause)
	}
	m.findPar()
	m.changed(Refreshed)
}

// Close stops the clock and all that is waiting or thinking.
func (m *Match) Close() {
	m.stopClock()
	m.cancelNext()
	m.search.Drop()
	m.parJob.Drop()
}

// enter takes the match to the phase that an event leads to, and reports whether that is another one.
func (m *Match) enter(e event) bool {
	before := m.phase
	m.phase = before.after(e)
	return m.phase != before
}

func (m *Match) finishIfOver() {
	if m.play.Result() != game.Playing {
		m.stopClock()
		m.enter(finish)
	}
}

// Pause stops the time and every mover.
func (m *Match) Pause() {
	if m.enter(pause) {
		m.stopClock()
		m.changed(Refreshed)
	}
}

// Resume ends a pause.
func (m *Match) Resume() {
	if !m.enter(resume) {
		return
	}
	if m.phase == Playing && m.play.Place() > 0 {
		m.startClock()
	}
	m.changed(Refreshed)
}

// TogglePause pauses or resumes.
func (m *Match) TogglePause() {
	if m.phase.IsPaused() {
		m.Resume()
	} else {
		m.Pause()
	}
}

// LookAway pauses whatever the player would miss by looking elsewhere.
func (m *Match) LookAway() {
	script, scripted := m.mover().(Script)
	playsItself := m.play.Watched() || scripted && script.Move != game.Pass
	if m.clock.running || m.phase.IsShowing() || playsItself {
		m.Pause()
	}
}

// SetCovered keeps back the moves that no person makes, while something hides the board. A person may still move.
func (m *Match) SetCovered(covered bool) {
	m.covered = covered
	m.changed(Refreshed)
}

// isLocked reports whether the next move is not for a person to make now.
func (m *Match) isLocked() bool {
	return m.phase.IsPaused() || m.phase.IsShowing() || m.play.Resigned != game.Nobody ||
		m.mover() != Person{}
}

// Submit makes a person's move, or says why not. On the clock, any try starts the time.
func (m *Match) Submit(move game.Move) error {
	if m.isLocked() {
		return game.Say("move.wait")
	}
	if m.startClock() {
		m.changed(Refreshed)
	}
	if move == game.Tick && !isCalm(m.play) {
		return nil // ticks are the clock's to play
	}
	if err := m.makeMove(move); err != nil {
		return err
	}
	if isCalm(m.play) && m.phase != Over && m.play.StepsSinceTick() == game.StepsPerTick {
		return m.makeMove(game.Tick)
	}
	return nil
}

func (m *Match) makeMove(move game.Move) error {
	byPerson := m.mover() == Person{}
	m.play.Elapsed = m.elapsed()
	if err := m.play.Play(move); err != nil {
		return err
	}
	m.touched = m.touched || byPerson
	m.finishIfOver()
	m.changed(Moved)
	return nil
}

// makeOwnMove makes a move that the game itself gave, and so cannot refuse.
func (m *Match) makeOwnMove(move game.Move) {
	if err := m.makeMove(move); err != nil {
		panic("the game refused its own move " + string(move) + ": " + err.Error())
	}
}

func (m *Match) playAfter(wait time.Duration, move game.Move) {
	m.next = m.loop.After(wait, func() { m.makeOwnMove(move) })
}

func (m *Match) cancelNext() {
	if m.next != nil {
		m.next.Stop()
	}
}

// changed drops whatever belonged to the old position, tells the front end, and sets up what comes next.
func (m *Match) changed(change Change) {
	m.cancelNext()
	if change != Refreshed {
		m.search.Drop()
		m.forgetAdvice()
	}
	if (m.phase.IsPaused() || m.covered) && m.isSearching(forMove) {
		m.search.Drop()
	}
	m.OnChange(change)

	switch {
	case m.covered:
	case m.phase == ShowingPaused:
		m.prepareSolution()
	case m.phase == Showing:
		m.prepareSolution()
		m.scheduleSolution()
	case m.phase == Playing:
		m.mover().takeTurn(m, change)
	}
}
