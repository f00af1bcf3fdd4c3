package maze

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/terrain"
)

// mostTries bounds the search for a maze that is not trivial. At every size a few tries are usual.
const mostTries = 200

// generate digs mazes until one is worth walking. All of them have a way out.
func generate(size int, random *game.Random) terrain.Map {
	maze := dig(size, random)
	for tries := 1; tries < mostTries && trivial(&maze); tries++ {
		maze = dig(size, random)
	}
	return maze
}

// trivial reports whether the way out is nearly straight, or offers few wrong turns.
func trivial(maze *terrain.Map) bool {
	_, way := wayOut(maze, entrance)
	forks := 0
	for _, square := range way {
		if len(neighbours(maze, square, 1, '.')) > 2 {
			forks++
		}
	}
	straight := 2 * (maze.Width - 1)
	winding := straight * (40 + maze.Width) / 35 // a third longer in the smallest maze, and over twice as long in the largest
	return len(way) < winding || forks < max(2, maze.Width/3)
}

// dig makes a maze whose rooms are the squares with an even column and row.
// It mostly digs on from the newest room, for long winding passages, and
// sometimes from an older one, for forks.
func dig(size int, random *game.Random) terrain.Map {
	const forkOneIn = 6
	maze := terrain.Filled(size-1+size%2, '#') // rooms in all four corners take an odd size
	rooms := []grid.Square{maze.At(maze.Width/4*2, maze.Height/4*2)}
	maze.Marks[rooms[0]] = '.'
	for len(rooms) > 0 {
		at := len(rooms) - 1
		if random.Below(forkOneIn) == 0 {
			at = random.Below(len(rooms))
		}
		undug := neighbours(&maze, rooms[at], 2, '#')
		if len(undug) == 0 {
			rooms = slices.Delete(rooms, at, at+1)
			continue
		}
		next := undug[random.Below(len(undug))]
		maze.Marks[next] = '.'
		maze.Marks[(rooms[at]+next)/2] = '.'
		rooms = append(rooms, next)
	}
	addLoops(&maze, random)
	if maze.Width < size {
		return widened(maze, random)
	}
	return maze
}

// neighbours lists the squares with a mark that lie that many squares straight from one.
func neighbours(maze *terrain.Map, from grid.Square, squares int, mark byte) []grid.Square {
	var found []grid.Square
	for _, d := range grid.Directions {
		dx, dy := d.Offset()
		if to, ok := maze.Offset(from, dx*squares, dy*squares); ok && maze.Marks[to] == mark {
			found = append(found, to)
		}
	}
	return found
}

// addLoops breaks through a few walls between rooms, so that there is more than one way.
func addLoops(maze *terrain.Map, random *game.Random) {
	const squaresToALoop = 60
	for range maze.Count() / squaresToALoop {
		square := grid.Square(random.Below(int(maze.Count())))
		if x, y := maze.XY(square); (x+y)%2 == 1 {
			maze.Marks[square] = '.'
		}
	}
}

// widened gives a maze an even size, by doubling one row and one column that lie between rooms.
func widened(maze terrain.Map, random *game.Random) terrain.Map {
	column, row := 1+2*random.Below(maze.Width/2), 1+2*random.Below(maze.Height/2)
	wide := terrain.Filled(maze.Width+1, '#')
	for square := range wide.Count() {
		x, y := wide.XY(square)
		if x > column {
			x--
		}
		if y > row {
			y--
		}
		wide.Marks[square] = maze.Marks[maze.At(x, y)]
	}
	return wide
}
