// Package cheapest solves puzzles that have so few positions that all of them
// can be looked at in about a millisecond.
package cheapest

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

// OneEach is the cost of a move in a puzzle that counts moves.
func OneEach(rules.Move) int { return 1 }

// path is a position together with the way to it.
type path[P any] struct {
	position P
	move     rules.Move // the last one
	before   *path[P]   // nil at the start
}

// Win returns the win that costs least, proved, or game.ErrUnwinnable. Costs
// are small and above zero. The puzzle must have no way to lose, and two
// positions with the same Board must have the same future.
//
// It is Dijkstra's search, with a list of paths for each cost as its queue.
func Win[P any, R rules.Position[P]](from game.State, cost func(rules.Move) int) (game.Advice, error) {
	start := &path[P]{position: rules.Of[P](from)}
	queue := [][]*path[P]{{start}}
	least := map[string]int{from.Board(): 0} // the lowest cost found for each board
	var moves []rules.Move
	var next P
	for spent := 0; spent < len(queue); spent++ {
		for _, here := range queue[spent] {
			if R(&here.position).Result() == game.Won {
				return game.Advice{Line: rules.Line(from, here.moves()), Value: spent, Proven: true}, nil
			}
			moves = R(&here.position).Moves(moves[:0])
			for _, move := range moves {
				next = here.position
				R(&next).Apply(move)
				board := R(&next).Board()
				total := spent + cost(move)
				known, seen := least[board]
				if seen && known <= total {
					continue
				}
				least[board] = total
				for len(queue) <= total {
					queue = append(queue, nil)
				}
				queue[total] = append(queue[total], &path[P]{position: next, move: move, before: here})
			}
		}
	}
	return game.Advice{}, game.ErrUnwinnable
}

// moves lists the path's moves, from the start.
func (p *path[P]) moves() []rules.Move {
	var line []rules.Move
	for ; p.before != nil; p = p.before {
		line = append(line, p.move)
	}
	slices.Reverse(line)
	return line
}
