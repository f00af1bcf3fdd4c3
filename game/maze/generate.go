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
	_, way := wayOut(maze, entranceOf(maze))
	forks := 0
	for _, square := range way {
		if len(neighbours(maze, square, 1, floorMark)) > 2 {
			forks++
		}
	}
	straight := 2 * (maze.Width - 1)
	// A winding way is a third longer in the smallest maze, and over twice as long in the largest.
	winding := straight * (40 + maze.Width) / 35
	enoughForks := max(2, maze.Width/3)
	return len(way) < winding || forks < enoughForks
}

// dig makes a maze whose rooms are the squares with an even column and row.
// It mostly digs on from the newest room, for long winding passages, and
// sometimes from an older one, for forks.
func dig(size int, random *game.Random) terrain.Map {
	const forkOneIn = 6
	oddSize := size - 1 + size%2 // so that there is a room in each corner
	maze := terrain.Filled(oddSize, wallMark)
	middle := oddSize / 4 * 2 // rounded down to an even number
	rooms := []grid.Square{maze.At(middle, middle)}
	maze.Marks[rooms[0]] = floorMark
	for len(rooms) > 0 {
		at := len(rooms) - 1
		if random.Below(forkOneIn) == 0 {
			at = random.Below(len(rooms))
		}
		undug := neighbours(&maze, rooms[at], 2, wallMark)
		if len(undug) == 0 {
			rooms = slices.Delete(rooms, at, at+1)
			continue
		}
		next := undug[random.Below(len(undug))]
		maze.Marks[next] = floorMark
		between := (rooms[at] + next) / 2
		maze.Marks[between] = floorMark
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
		to, ok := maze.Offset(from, dx*squares, dy*squares)
		if ok && maze.Marks[to] == mark {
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
		x, y := maze.XY(square)
		betweenRooms := (x+y)%2 == 1
		if betweenRooms {
			maze.Marks[square] = floorMark
		}
	}
}

// widened gives a maze an even size, by doubling one row and one column that lie between rooms.
func widened(maze terrain.Map, random *game.Random) terrain.Map {
	column := 1 + 2*random.Below(maze.Width/2)
	row := 1 + 2*random.Below(maze.Height/2)
	wide := terrain.Filled(maze.Width+1, wallMark)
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
