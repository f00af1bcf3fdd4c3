package maze

import (
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/internal/terrain"
	"parlour/widget/paint"
)

const (
	night     paint.Color = 0x000000 // any other would build up where shadows overlap
	sand      paint.Color = 0xF3D49A
	stone     paint.Color = 0x988A7C
	mortar    paint.Color = 0x4A3C33
	flame     paint.Color = 0xFF9E2E
	moonlight paint.Color = 0xA6E6DA
	trail     paint.Color = 0xBF4C39
	jacket    paint.Color = 0x2F8577
	helmet    paint.Color = 0xF5EBD0
	skin      paint.Color = 0xE9B287
)

// drawMaze draws some squares of a level, fully lit, each in the area that is given for it.
func drawMaze(c paint.Canvas, level terrain.Map, squares []grid.Square, area func(grid.Square) paint.Rect) {
	for _, square := range squares {
		x, y := level.XY(square)
		c.Tile(stonework(level.Grid, x, y, func(x, y int) bool { return floorAt(level, x, y) }), area(square))
	}
}

func floorAt(level terrain.Map, x, y int) bool {
	return level.Contains(x, y) && level.Open(level.At(x, y))
}

// groundPlan is a whole maze in flat colours, with a way dotted in. As one picture it costs little to draw, however large.
func groundPlan(maze *terrain.Map, way []grid.Square) *paint.Picture {
	side := float64(maze.Width)
	area := field.Draft{Map: *maze}.Square
	var blocks, dots []paint.Path
	for square := range maze.Count() {
		if !maze.Open(square) {
			blocks = append(blocks, area(square).Rounded(0))
		}
	}
	for _, square := range way {
		dots = append(dots, area(square).Inset(0.2).Rounded(0.3))
	}
	return art.Sprite(side, side, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, side, side, 0), sand)
		p.Fill(paint.Path{}.And(blocks...), stone.Mix(mortar, 0.5))
		p.Fill(paint.Path{}.And(dots...), trail)
	})
}

// sides is a set of a square's four sides, with a bit for each grid.Direction.
type sides uint8

func (s sides) has(d grid.Direction) bool { return s&(1<<d) != 0 }

// stonework is the picture of a column and row. A wall shows a face to each neighbour that is seen to be floor.
func stonework(g grid.Grid, x, y int, floor func(x, y int) bool) *paint.Picture {
	if floor(x, y) {
		return field.Vary(g.At(x, y), flagstones)
	}
	var bare sides
	for _, d := range grid.Directions {
		if dx, dy := d.Offset(); floor(x+dx, y+dy) {
			bare |= 1 << d
		}
	}
	return field.Vary(g.At(x, y), walls()[bare])
}

var flagstones = []*paint.Picture{
	flagstone(0, ""), flagstone(0.03, "M70 4 L64 20 L72 29 M64 20 L54 25"), flagstone(0.05, ""), flagstone(0.025, ""),
	flagstone(0.015, "M24 72 h0.1 M33 79 h3 M72 30 h0.1"), flagstone(0.04, "M4 62 L19 67 L27 80 M19 67 L30 62"),
}

func flagstone(shade float64, cracks string) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, 100, 100, 0), sand.Darker(0.13))
		p.Fill(paint.Box(2, 2, 96, 96, 9), sand.Darker(shade))
		p.Stroke(paint.SVG(cracks), sand.Darker(0.17), 3)
	})
}

var walls = sync.OnceValue(func() (pictures [16][]*paint.Picture) {
	for bare := range pictures {
		plain := wall(sides(bare))
		pictures[bare] = []*paint.Picture{plain, plain, plain, plain, overgrown(plain)}
	}
	return pictures
})

// overgrown is a wall with a sprig of ivy.
func overgrown(wall *paint.Picture) *paint.Picture {
	const ivy paint.Color = 0x6C8F4A
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Place(wall, paint.R(0, 0, 100, 100))
		p.Stroke(paint.SVG("M30 34 C34 48 26 58 33 76 M30 34 C42 32 52 36 58 52"), ivy.Darker(0.4), 2.5)
		p.Pen = 1.5
		for i, at := range []paint.Point{{X: 24, Y: 37}, {X: 42, Y: 31}, {X: 38, Y: 50}, {X: 57, Y: 42}, {X: 24, Y: 61}, {X: 59, Y: 57}, {X: 35, Y: 76}} {
			p.Solid(paint.SVG("M0 9 C-11 1 -7 -9 0 -5 C7 -9 11 1 0 9 Z").Turn(float64(i%3-1)*35, 0, 0).Shift(at.X, at.Y), ivy.Lighter(float64(i%2)*0.15))
		}
	})
}

// wall is three courses of blocks. Over floor, the lowest is the wall's front and lies in shade.
func wall(bare sides) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		const course = 100.0 / 3
		p.Fill(paint.Box(0, 0, 100, 100, 0), mortar)
		for row, joints := range [][]float64{{0, 58, 100}, {-30, 30, 78, 130}, {0, 46, 100}} {
			for i, x := range joints[1:] {
				color := stone.Darker(float64((row+i)%2) * 0.09)
				if row == 2 && bare.has(grid.South) {
					color = color.Mix(mortar, 0.55)
				}
				block := paint.R(joints[i], float64(row)*course, x-joints[i], course).Inset(1.8)
				p.Fill(block.Rounded(6), color)
				p.Stroke(paint.Line(block.X+7, block.Y+5, block.Right()-7, block.Y+5), color.Lighter(0.16), 3)
			}
		}
		for d, edge := range [...]string{"M0 0 H100", "M100 0 V100", "M0 100 H100", "M0 0 V100"} {
			if bare.has(grid.Direction(d)) {
				p.Stroke(paint.SVG(edge), mortar.Darker(0.35), 9)
			}
		}
	})
}

var outerWall = art.Scenery(field.Side, field.Side, func(p *paint.Picture) {
	const block = field.Side / 12.0
	whole := paint.R(0, 0, field.Side, field.Side)
	p.Fill(whole.Rounded(0), stone.Mix(mortar, 0.6))
	for at := block; at < field.Side-1; at += block {
		p.Stroke(paint.Line(at, 0, at, field.Side).And(paint.Line(0, at, field.Side, at)), mortar.Darker(0.3), 2.5)
	}
	p.Fill(whole.Inset(field.Margin-1).Rounded(3), night)
})

// The sizes, in squares, of torchlight and of shadow.
const (
	poolSquares   = 7
	shadowSquares = 2
)

// torchlight lies over the lit squares: warm at its heart, and black at its rim.
var torchlight = art.Sprite(700, 700, func(p *paint.Picture) {
	heart := paint.Pt(350, 350)
	p.Glow(heart.X, heart.Y, 350, flame.Fade(0.3))
	p.Radial(paint.Box(0, 0, 700, 700, 0), heart, 350, paint.Color(0x6B2A08).Fade(0), paint.Color(0x6B2A08).Fade(0.3))
	p.Soft(paint.Box(-200, -200, 1100, 1100, 0).Without(paint.Box(85, 85, 530, 530, 190)), night, 60)
})

// shadow is a dark square whose edges creep over its neighbours.
var shadow = art.Sprite(200, 200, func(p *paint.Picture) {
	p.Soft(paint.Box(36, 36, 128, 128, 20), night, 16)
	p.Fill(paint.Box(49, 49, 102, 102, 0), night)
})

var trailMark = art.Sprite(100, 100, func(p *paint.Picture) { p.Fill(paint.Circle(50, 50, 14), trail) })

// daylight spills from the exit.
var daylight = art.Sprite(100, 100, func(p *paint.Picture) { p.Glow(50, 50, 50, moonlight.Fade(0.6)) })

// doorway is the exit: an arch with steps up to the night sky.
var doorway = art.Sprite(100, 100, func(p *paint.Picture) {
	p.Pen = 3
	p.Solid(paint.SVG("M9 96 V45 C9 -8 91 -8 91 45 V96 Z"), stone.Lighter(0.35))
	p.Stroke(paint.SVG("M10 72 H22 M10 48 H22 M19 21 L30 30 M41 7 L44 20 M59 7 L56 20 M81 21 L70 30 M78 48 H90 M78 72 H90"), mortar, 2.5)
	opening := paint.SVG("M23 96 V47 C23 10 77 10 77 47 V96 Z")
	p.Gradient(opening, paint.Pt(0, 20), paint.Pt(0, 70), 0x58B7D8, moonlight)
	p.Inside(opening, func() {
		p.Fill(paint.Circle(60, 38, 8), 0xFFF3B0)
		p.Fill(paint.Ellipse(36, 70, 36, 16), art.Leaf)
		p.Fill(paint.Box(20, 68, 60, 30, 0), art.Paper)
		p.Stroke(paint.SVG("M20 77 H80 M20 87 H80"), stone, 3.5)
	})
	p.Outlined(opening, paint.Clear, mortar)
})

var explorers = map[grid.Direction]*paint.Picture{grid.East: explorer, grid.West: explorer.Mirrored()}

// explorer wears a sun helmet and a pack, and holds the torch up to the right.
var explorer = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 45, 91, 26)
	p.Pen = 3
	p.Solid(paint.Box(30, 77, 13, 16, 5).And(paint.Box(46, 77, 14, 16, 5)), art.Walnut)
	p.Solid(paint.Box(14, 52, 20, 24, 7), art.Red)
	p.Solid(paint.Box(52, 54, 26, 11, 5).Turn(-14, 52, 60), jacket)
	p.Solid(paint.Box(28, 51, 33, 31, 10), jacket)
	p.Stroke(paint.SVG("M30 74 H59 M37 54 Q41 63 33 70"), art.Walnut, 3.6)
	p.Solid(paint.Circle(45, 38, 17), skin)
	p.Fill(paint.Circle(44, 40, 2.5).And(paint.Circle(55, 40, 2.5)), art.Ink)
	p.Stroke(paint.SVG("M45 47 Q49 50 53 47"), art.Ink, 1.8)
	p.Solid(paint.SVG("M19 33 L26 26 C26 3 64 3 64 26 L70 33 Q45 28 19 33 Z"), helmet)
	p.Stroke(paint.SVG("M28 25 Q45 21 62 25"), art.Walnut, 3.6)
	p.Solid(paint.SVG("M76 68 L75 37 H87 L81 68 Z"), art.Cherry)
	p.Solid(paint.Circle(78, 54, 6), skin)
	p.Solid(paint.SVG("M81 38 C67 36 69 23 75 17 C76 21 78 21 79 20 C78 13 80 7 86 3 C85 13 95 17 94 27 C93 34 88 38 81 38 Z"), 0xFF7A26)
	p.Fill(paint.SVG("M81 36 C74 34 77 27 83 20 C84 26 89 27 88 31 C87 35 84 36 81 36 Z"), 0xFFEE9C)
})
