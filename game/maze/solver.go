package maze

import (
	"context"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
)

// advise gives a shortest way out. It looks at each square once, so it needs no budget.
func advise(_ context.Context, state game.State, _ game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	line, _ := wayOut(p.maze, p.explorer)
	return game.Advice{Line: rules.Line(state, line), Value: len(line), Proven: true}, nil
}

// wayOut returns the fewest steps from a square to the exit, and the square that each leaves.
func wayOut(maze *terrain.Map, from grid.Square) (line []rules.Move, squares []grid.Square) {
	distances := maze.Distances(exitOf(maze), maze.Open)
	heading := grid.North // kept for as long as it leads nearer, since turns cost a person time
	for distances[from] > 0 {
		next, ok := maze.Step(from, heading)
		if ok && distances[next] == distances[from]-1 {
			line = append(line, rules.Move(heading))
			squares = append(squares, from)
			from = next
		} else {
			heading = heading.Right()
		}
	}
	return line, squares
}
