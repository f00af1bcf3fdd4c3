// Package match runs one game as it is played in the window: the clock and its
// ticks, pause, undo and redo, the moves that are made by themselves, and the
// computer's thinking. It draws nothing.
package match

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
	"parlour/widget"
)

// Loop is the goroutine that a match lives on. A widget.Root is one.
type Loop interface {
	Now() time.Time
	After(delay time.Duration, call func()) *widget.Timer
	background.Loop
}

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
)

// Match is a playthrough in motion. Use it only from its Loop.
type Match struct {
	Play *game.Playthrough
	// OnChange is called after every change.
	OnChange func(Change)
	// Settling says how long the last move will still be animating, so that the next waits for it.
	Settling func() time.Duration
	// ThinkingTime is how long the computer's strongest play, a hint and par may take.
	ThinkingTime time.Duration

	loop   Loop
	paused bool
	held   bool
	clock  clock
	next   *widget.Timer // the coming move that no person makes
	search search
	coaching
}

// New returns a match that stands still until Start.
func New(loop Loop, play *game.Playthrough) *Match {
	return &Match{
		Play: play, loop: loop, ThinkingTime: time.Second,
		OnChange: func(Change) {}, Settling: func() time.Duration { return 0 },
	}
}

// Start sets the match going. An unfinished game on the clock that has already begun starts paused.
func (m *Match) Start() {
	m.paused = m.Timed() && m.Play.Place() > 0 && !m.Over()
	m.findPar()
	m.changed(Refreshed)
}

// Close stops the clock and all that is waiting or thinking.
func (m *Match) Close() {
	m.stopClock()
	m.next.Stop()
	m.search.Drop()
	m.parJob.Drop()
}

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.Play.Current().Result() != game.Playing }

// Paused reports whether the match is paused.
func (m *Match) Paused() bool { return m.paused }

// Locked reports whether the next move is not for a person to make.
func (m *Match) Locked() bool { return m.paused || m.showing || m.automatic(m.Play.Current()) }

// SetPaused pauses or resumes. While paused, time stands and nobody moves.
func (m *Match) SetPaused(paused bool) {
	if paused = paused && !m.Over(); paused == m.paused {
		return
	}
	if m.paused = paused; paused {
		m.stopClock()
	} else if m.Play.Place() > 0 && !m.showing {
		m.startClock()
	}
	m.changed(Refreshed)
}

// Hold keeps back the moves that no person makes, while something covers the board. It is no pause: a person may move.
func (m *Match) Hold(held bool) {
	m.held = held
	m.changed(Refreshed)
}

// Submit makes a person's move, or says why not. On the clock, any try starts the time.
func (m *Match) Submit(move game.Move) error {
	if m.Locked() {
		return game.Say("move.wait")
	}
	if started := m.startClock(); started {
		m.changed(Refreshed)
	}
	if move == game.Tick && !m.calm() {
		return nil // ticks are the clock's to play
	}
	if err := m.play(move); err != nil {
		return err
	}
	if m.calm() && !m.Over() && m.Play.StepsSinceTick() == game.StepsPerTick {
		return m.play(game.Tick)
	}
	return nil
}

func (m *Match) play(move game.Move) error {
	m.Play.Elapsed = m.Elapsed()
	if err := m.Play.Play(move); err != nil {
		return err
	}
	if m.Over() {
		m.stopClock()
		m.showing = false
	}
	m.changed(Moved)
	return nil
}

// changed drops whatever belonged to the old position, tells the screen, and sets up what comes next.
func (m *Match) changed(change Change) {
	m.next.Stop()
	if change != Refreshed {
		m.search.Drop()
		m.forgetAdvice()
	}
	if (m.paused || m.held) && m.searching(forMove) {
		m.search.Drop()
	}
	m.OnChange(change)
	if !m.paused && !m.held && !m.Over() {
		m.schedule(change)
	}
}

// The pauses that let a person follow the moves of others.
const (
	computerPause = 450 * time.Millisecond
	passPause     = 1100 * time.Millisecond
)

func (m *Match) schedule(change Change) {
	state := m.Play.Current()
	move, wait := m.ownMove(state)
	switch {
	case m.showing:
		m.scheduleSolution()
	case move != "":
		m.playAfter(m.Settling()+wait, move)
	case m.Play.Seat(state.Turn()).Computer:
		m.think()
	case m.clock.running && m.tickInterval() > 0:
		m.scheduleTick()
	case m.calm() && change == Moved:
		m.checkWinnable()
	}
}

func (m *Match) playAfter(wait time.Duration, move game.Move) {
	m.next = m.loop.After(wait, func() {
		if err := m.play(move); err != nil {
			panic("the game refused its own move " + string(move) + ": " + err.Error())
		}
	})
}

// ownMove returns the move that is made with nobody choosing it: the game's own, or a forced pass.
func (m *Match) ownMove(state game.State) (game.Move, time.Duration) {
	if state.Result() != game.Playing {
		return "", 0
	}
	if auto := m.Play.Definition.Auto; auto != nil {
		return auto(state)
	}
	if m.Play.Definition.Players() == 2 && state.Moves()[0] == game.Pass {
		return game.Pass, passPause
	}
	return "", 0
}

// automatic reports whether the move from a position is not a person's to make.
func (m *Match) automatic(state game.State) bool {
	move, _ := m.ownMove(state)
	return move != "" || m.Play.Seat(state.Turn()).Computer
}

// Watched reports whether no person takes part, as when two computers play.
func (m *Match) Watched() bool { return m.Play.Watched() }

// RunsByItself reports whether something would happen that the player must see, were the player to look away.
func (m *Match) RunsByItself() bool {
	move, _ := m.ownMove(m.Play.Current())
	return m.Running() || m.showing || m.Watched() || move != "" && move != game.Pass
}

// MustPass reports whether the player to move has no move.
func (m *Match) MustPass() bool {
	move, _ := m.ownMove(m.Play.Current())
	return move == game.Pass
}

// think has the computer choose its move, and play it no sooner than a person can follow.
func (m *Match) think() {
	if m.searching(forMove) {
		return
	}
	earliest := m.loop.Now().Add(m.Settling() + computerPause)
	play, limit := m.Play.Snapshot(), m.ThinkingTime
	budget := game.Budget{Strength: play.Seat(play.Current().Turn()).Strength}
	m.startSearch(forMove, func(ctx context.Context) func() {
		advice, err := coach.Ask(ctx, play, limit, budget)
		return func() {
			if err != nil {
				panic("the computer found no move: " + err.Error())
			}
			m.playAfter(earliest.Sub(m.loop.Now()), advice.Line[0])
		}
	})
}
