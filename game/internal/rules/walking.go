package rules

import (
	"parlour/game"
	"parlour/game/internal/grid"
)

// Tick is game.Tick in a game whose other moves are the four grid.Directions.
const Tick = Move(len(grid.Directions))

// Walking is embedded in the position of a game against the clock. It reads
// and writes the four steps and Tick.
type Walking struct{ Solo }

// Parse reads n, e, s, w or tick.
func (Walking) Parse(text string) (Move, bool) {
	if text == string(game.Tick) {
		return Tick, true
	}
	d, ok := grid.ParseDirection(text)
	return Move(d), ok
}

// Format undoes Parse.
func (Walking) Format(move Move) string {
	if move == Tick {
		return string(game.Tick)
	}
	return grid.Direction(move).String()
}

// Steps appends the steps from a square that stay on the board and lead to an open square.
func Steps(moves []Move, g grid.Grid, from grid.Square, open func(grid.Square) bool) []Move {
	for _, d := range grid.Directions {
		to, ok := g.Step(from, d)
		if ok && open(to) {
			moves = append(moves, Move(d))
		}
	}
	return moves
}

// CheckStep says why a move is not among the Steps, or returns nil if it is or if it is Tick.
func CheckStep(move Move, g grid.Grid, from grid.Square, open func(grid.Square) bool, blocked game.MessageID) error {
	if move == Tick {
		return nil
	}
	to, ok := g.Step(from, grid.Direction(move))
	switch {
	case !ok:
		return game.Say("move.offBoard")
	case !open(to):
		return game.Say(blocked)
	}
	return nil
}
