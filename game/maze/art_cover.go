package maze

import (
	"hash/fnv"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/terrain"
	"parlour/widget/paint"
)

// emblem is a maze's sign, in a square of 100 units: shapes and lines in ivory on a coloured ground.
type emblem struct {
	ground paint.Color
	// shapes are filled and lines are stroked. Then cuts are filled with the ground's colour.
	shapes, lines, cuts paint.Path
}

// cover stands for a maze in the level picker, where every start would be the same lit corner. It shows
// none of the walls: a built-in level has a picture of its name, and any other a mosaic of its own.
func cover(maze *terrain.Map) *paint.Picture {
	e, builtIn := emblems()[maze.Title()]
	if !builtIn {
		e = mosaic(maze)
	}
	deep := e.ground.Darker(0.45)
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Radial(paint.Box(0, 0, 100, 100, 0), paint.Pt(50, 46), 72, e.ground.Darker(0.15), deep.Darker(0.35))
		p.Fill(e.shapes.Shift(0, 2), deep)
		p.Stroke(e.lines.Shift(0, 2), deep, 6)
		p.Fill(e.shapes, art.Ivory)
		p.Stroke(e.lines, art.Ivory, 6)
		p.Fill(e.cuts, deep)
	})
}

// mosaic is a pattern of tiles with a left and a right that match.
// It comes from a hash of the grid, so it tells nothing of the way.
func mosaic(maze *terrain.Map) emblem {
	const (
		tiles = 5
		pitch = 12
	)
	hash := fnv.New64a()
	hash.Write(maze.Marks)
	random := game.NewRandom(hash.Sum64())
	e := emblem{ground: art.Hues[random.Below(len(art.Hues))]}
	for row := range tiles {
		// The bits of laid say which tiles a row has, from the edge to the middle. It has at least one.
		laid := 1 + random.Below(1<<(tiles/2+1)-1)
		for column := range tiles {
			fromEdge := min(column, tiles-1-column)
			if laid&(1<<fromEdge) != 0 {
				tile := paint.R(float64(20+pitch*column), float64(17+pitch*row), pitch, pitch)
				e.shapes = e.shapes.And(tile.Inset(0.7).Rounded(2))
			}
		}
	}
	return e
}
