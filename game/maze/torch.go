package maze

import "parlour/game/internal/grid"

// lit lists the squares that the torch lights, some of them more than once.
func (p *position) lit() []grid.Square {
	squares := []grid.Square{p.explorer}
	// shine takes one step of light, and reports whether it falls on floor.
	shine := func(from grid.Square, dx, dy int) (grid.Square, bool) {
		to, onBoard := p.maze.Offset(from, dx, dy)
		if !onBoard || p.betweenWalls(from, dx, dy) {
			return to, false
		}
		squares = append(squares, to)
		return to, p.maze.Open(to)
	}
	for _, d := range grid.Directions {
		dx, dy := d.Offset()
		rightX, rightY := d.Right().Offset()
		// From floor straight ahead the light fans out to three squares.
		beside, floor := shine(p.explorer, dx, dy)
		if floor {
			shine(beside, dx-rightX, dy-rightY)
			shine(beside, dx, dy)
			shine(beside, dx+rightX, dy+rightY)
		}
		// From floor at a corner it goes on only to the corner beyond.
		diagonal, floor := shine(p.explorer, dx+rightX, dy+rightY)
		if floor {
			shine(diagonal, dx+rightX, dy+rightY)
		}
	}
	return squares
}

// betweenWalls reports whether a step that stays on the board is diagonal, with a wall on either hand.
func (p *position) betweenWalls(from grid.Square, dx, dy int) bool {
	across, _ := p.maze.Offset(from, dx, 0)
	along, _ := p.maze.Offset(from, 0, dy)
	return dx != 0 && dy != 0 && !p.maze.Open(across) && !p.maze.Open(along)
}
