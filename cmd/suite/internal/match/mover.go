package match

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/game"
)

// The pauses that let a person follow the moves of others.
const (
	computerPause = 450 * time.Millisecond
	passPause     = 1100 * time.Millisecond
)

// Mover is whoever makes the next move: a Person, the Computer or a Script.
type Mover interface {
	// takeTurn sets the move going, and returns at once. It is called again after every change until the move is made.
	takeTurn(m *Match, change Change)
}

// moverAt returns the mover of a position.
func (m *Match) moverAt(state game.State) Mover {
	script, scripted := scriptAt(m.play.Definition, state)
	if scripted {
		return script
	}
	seat := m.play.Seat(state.Turn())
	if seat.Computer {
		return Computer{Strength: seat.Strength}
	}
	return Person{}
}

// mover returns the mover of the current position.
func (m *Match) mover() Mover { return m.moverAt(m.play.Current()) }

// Person moves through Match.Submit.
type Person struct{}

// takeTurn has no move to make. It keeps the enemies stepping, or looks whether a calm game can still be won.
func (Person) takeTurn(m *Match, change Change) {
	switch {
	case m.clock.running && m.tickInterval() > 0:
		m.scheduleTick()
	case isCalm(m.play) && change == Moved:
		m.checkWinnable()
	}
}

// Computer searches for its move.
type Computer struct {
	// Strength is how well it plays.
	Strength game.Strength
}

// takeTurn thinks in the background, and plays the move no sooner than a person can follow.
func (c Computer) takeTurn(m *Match, _ Change) {
	if m.isSearching(forMove) {
		return
	}
	earliest := m.loop.Now().Add(m.Settling() + computerPause)
	play := m.play.Snapshot()
	limit := m.ThinkingTime
	m.startSearch(forMove, func(ctx context.Context) func() {
		advice, err := coach.Ask(ctx, play, limit, game.Budget{Strength: c.Strength})
		return func() {
			if err != nil {
				panic("the computer found no move: " + err.Error())
			}
			m.playAfter(earliest.Sub(m.loop.Now()), advice.Line[0])
		}
	})
}

// Script makes a move that nobody chooses: a step of the game's own program, or a forced pass.
type Script struct {
	// Move is what will be played.
	Move game.Move
	// Wait is how long the position stays in view first.
	Wait time.Duration
}

// scriptAt returns the scripted move of a position, if it has one.
func scriptAt(d *game.Definition, state game.State) (Script, bool) {
	if state.Result() != game.Playing {
		return Script{}, false
	}
	if d.Auto != nil {
		move, wait := d.Auto(state)
		return Script{Move: move, Wait: wait}, move != ""
	}
	mustPass := d.Players() == 2 && state.Moves()[0] == game.Pass
	return Script{Move: game.Pass, Wait: passPause}, mustPass
}

func (s Script) takeTurn(m *Match, _ Change) { m.playAfter(m.Settling()+s.Wait, s.Move) }
