package game

import "time"

// Help is the set of aids that were used in a game.
type Help uint8

// The aids.
const (
	UsedUndo Help = 1 << iota
	UsedHint
	UsedSolution
	// GivenDeal marks a board or a word that someone chose, and that may be easier than any dealt one.
	GivenDeal
)

// Seat says who plays one side.
type Seat struct {
	// Computer is false for a person.
	Computer bool
	// Strength is how well the computer plays.
	Strength Strength
}

// Step is a position of a playthrough, with the playing time at which it arose.
type Step struct {
	State State
	Time  time.Duration
	// Moves counts the moves that lead here, without Tick and Shown, which nobody chooses.
	Moves int
}

// Playthrough is one game from its start: the moves made, and the place in
// them. Moves beyond that place were undone and can be redone.
type Playthrough struct {
	Opening
	// Seats holds First's seat and then Second's.
	Seats [2]Seat
	// Names holds the names of the people in those seats. One that is not known is empty.
	Names [2]string
	// Help is the aids that have been used.
	Help Help
	// Resigned is the player who has given the game up at its present place, or Nobody.
	Resigned Player
	// Elapsed is the playing time so far. Whoever keeps the clock sets it; each move is stamped with it.
	Elapsed time.Duration

	steps history // the start, and then one for each move
	place int     // the index in steps of the current position
}

// NewPlaythrough starts at an opening.
func NewPlaythrough(opening Opening) *Playthrough {
	return &Playthrough{Opening: opening, steps: history{}.with(Step{State: opening.State})}
}

// Current is the position at the present place.
func (p *Playthrough) Current() State { return p.Step(p.place).State }

// Result is that of the current position or, after a resignation, the other side's win.
func (p *Playthrough) Result() Result {
	if p.Resigned != Nobody {
		return p.Resigned.Other().Win()
	}
	return p.Current().Result()
}

// Place is the number of moves that lead to the current position.
func (p *Playthrough) Place() int { return p.place }

// Length is the number of moves recorded, with those that can be redone.
func (p *Playthrough) Length() int { return p.steps.length() - 1 }

// Step returns the position after that many moves, from 0 to Length.
func (p *Playthrough) Step(place int) Step { return p.steps.at(place) }

// StepsSinceTick counts the moves since the last Tick, up to StepsPerTick.
func (p *Playthrough) StepsSinceTick() int {
	most := min(StepsPerTick, p.place)
	for steps := range most {
		if p.Step(p.place-steps).State.Last() == Tick {
			return steps
		}
	}
	return most
}

// Seat returns the seat of a player. Nobody's is a person's.
func (p *Playthrough) Seat(player Player) Seat {
	if player == Nobody {
		return Seat{}
	}
	return p.Seats[player-First]
}

// Timed reports whether the game is played against the clock, and is not calm.
func (p *Playthrough) Timed() bool {
	calm := p.Code.Values[Speed] != "" && TickInterval(p.Code) == 0
	return p.Definition.OnTheClock() && !calm
}

// Watched reports whether no person takes part: two computers play, or a game for one plays itself.
func (p *Playthrough) Watched() bool {
	auto := p.Definition.Auto
	if auto != nil && p.Definition.Players() == 1 {
		move, _ := auto(p.State)
		return move != ""
	}
	return p.Seats[0].Computer && p.Seats[1].Computer
}

// Play makes a move, and forgets any that could have been redone.
func (p *Playthrough) Play(move Move) error {
	if p.Resigned != Nobody {
		return Say("move.over")
	}
	next, err := p.Current().Play(move)
	if err != nil {
		return err
	}
	if p.place < p.Length() {
		p.steps = p.steps.first(p.place + 1)
	}
	step := Step{State: next, Time: p.Elapsed, Moves: p.Step(p.place).Moves}
	if next.Last() != Tick && next.Last() != Shown {
		step.Moves++
	}
	p.steps = p.steps.with(step)
	p.place++
	return nil
}

// CheckUndo says why no move can be taken back, or returns nil if one can.
func (p *Playthrough) CheckUndo() error {
	once := p.Definition.Undo == UndoOnce
	switch {
	case p.Definition.Undo == UndoNever:
		return Say("undo.never")
	case once && p.Current().Result() != Playing:
		return Say("undo.over")
	case once && p.Help&UsedUndo != 0:
		return Say("undo.used")
	case p.place == 0:
		return Say("undo.nothing")
	}
	return nil
}

// Undo takes back one move, if the game's rule allows it.
func (p *Playthrough) Undo() error {
	if err := p.CheckUndo(); err != nil {
		return err
	}
	p.Seek(p.place - 1)
	p.Help |= UsedUndo
	return nil
}

// Seek goes to a place from 0 to Length, whatever the game's rule for undo. It takes back a resignation.
func (p *Playthrough) Seek(place int) {
	p.place = max(0, min(place, p.Length()))
	p.Resigned = Nobody
}

// Snapshot returns, in constant time, a copy that later play does not change and that another goroutine may read.
func (p *Playthrough) Snapshot() *Playthrough {
	snapshot := *p
	snapshot.steps = p.steps.first(p.steps.length())
	return &snapshot
}
