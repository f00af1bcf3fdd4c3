// Package method holds what the puzzles share in giving their reasons.
package method

import (
	"parlour/game"
	"parlour/game/internal/rules"
)

// Stage returns one stage of a method: moves from a state, and the sentence that covers them all.
// Its kind is the id of that sentence. If the puzzle is won on the way, the rest of the moves are left out.
func Stage(from game.State, moves []rules.Move, text game.Message, marks ...string) game.Reason {
	line := untilOver(from, rules.Line(from, moves))
	return game.Reason{Kind: game.ReasonKind(text.ID), Line: line, Text: text, Marks: marks}
}

// untilOver cuts a line after the move that ends the game.
func untilOver(state game.State, line []game.Move) []game.Move {
	for i, move := range line {
		next, err := state.Play(move)
		if err != nil || next.Result() != game.Playing {
			return line[:i+1]
		}
		state = next
	}
	return line
}

// Fault returns the reason why a move was bad. Its kind is the id of the sentence.
func Fault(played game.Move, text game.Message, marks ...string) game.Reason {
	return game.Reason{Kind: game.ReasonKind(text.ID), Line: []game.Move{played}, Text: text, Marks: marks}
}

// Number returns a well-written move as the state's game numbers it.
func Number(state game.State, move game.Move) rules.Move {
	notation, _ := state.(rules.Notation)
	number, _ := notation.Parse(move)
	return number
}

// Numbers is Number for each move of a line. It undoes rules.Line.
func Numbers(state game.State, line []game.Move) []rules.Move {
	moves := make([]rules.Move, len(line))
	for i, move := range line {
		moves[i] = Number(state, move)
	}
	return moves
}
