package maze

import (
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

// groundPlan is a whole maze in flat colours, with a way dotted in.
// As one picture it costs little to draw, however large.
func groundPlan(maze *terrain.Map, way []grid.Square) *paint.Picture {
	width := float64(maze.Width)
	height := float64(maze.Height)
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
	return art.Sprite(width, height, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, width, height, 0), sand)
		p.Fill(paint.Path{}.And(blocks...), stone.Mix(mortar, 0.5))
		p.Fill(paint.Path{}.And(dots...), trail)
	})
}

// outerWall is a frieze of the labyrinth's own pattern, the meander, round the dark.
var outerWall = art.Scenery(field.Side, field.Side, func(p *paint.Picture) {
	const (
		keys  = 41
		from  = art.Corner - 4
		pitch = (field.Side - 2.0*from) / keys
	)
	whole := paint.R(0, 0, field.Side, field.Side)
	p.Fill(whole.Rounded(0), mortar)
	key := paint.SVG("M0 10.5 V2.5 H10.5 V7.5 H6.5 V5.5 M0 10.5 H3.5 H14.8").Scale(pitch/14.8, 1)
	var band paint.Path
	for i := range keys {
		band = band.And(key.Shift(from+pitch*float64(i), 0))
	}
	for quarter := range 4 {
		p.Stroke(band.Turn(90*float64(quarter), whole.W/2, whole.H/2), art.Brass.Darker(0.12), 1.5)
	}
	p.Fill(whole.Inset(field.Margin-1).Rounded(3), night)
})

// cobweb hangs in the top left corner of the dark, with its spider.
var cobweb = art.Sprite(100, 100, func(p *paint.Picture) {
	const silk paint.Color = 0x4C4A55
	spokes := [...]float64{0, 22, 45, 68, 90}
	for i, angle := range spokes {
		p.Stroke(paint.Through(paint.Point{}, paint.Polar(78, angle)), silk, 0.9)
		for radius := 18.0; i > 0 && radius < 76; radius += 17 {
			sag := paint.Polar(radius*0.93, (angle+spokes[i-1])/2)
			p.Stroke(paint.Through(paint.Polar(radius, spokes[i-1]), sag, paint.Polar(radius, angle)), silk, 0.8)
		}
	}
	// The spider, on its thread.
	p.Stroke(paint.Line(62, 25, 62, 80), silk, 0.8)
	legs := paint.SVG("M62 85 q-7 -8 -11 -2 M62 86 q-8 -3 -12 3 M62 87 q-7 1 -9 8 M62 88 q-4 3 -5 9")
	p.Stroke(legs.And(legs.Mirror(62)), silk.Lighter(0.15), 1.1)
	p.Fill(paint.Circle(62, 85, 5.5), silk.Lighter(0.15))
	p.Fill(paint.Circle(60, 86, 1.3).And(paint.Circle(64, 86, 1.3)), sand)
})

// bat flits in the bottom right corner of the dark.
var bat = art.Sprite(100, 100, func(p *paint.Picture) {
	const fur paint.Color = 0x35303F
	wing := paint.SVG("M50 44 C40 30 20 24 3 32 Q14 40 12 52 Q24 48 28 60 Q38 54 44 66 H50 Z")
	p.Fill(wing, fur)
	p.Fill(wing.Mirror(50), fur)
	p.Fill(paint.SVG("M40 46 L40 30 L47 37 H53 L60 30 L60 46 C62 74 38 74 40 46 Z"), fur.Lighter(0.08))
	p.Fill(paint.Circle(46, 45, 2.2).And(paint.Circle(54, 45, 2.2)), flame)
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
	joints := paint.SVG("M10 72 H22 M10 48 H22 M19 21 L30 30 M41 7 L44 20 " +
		"M59 7 L56 20 M81 21 L70 30 M78 48 H90 M78 72 H90")
	p.Stroke(joints, mortar, 2.5)
	opening := paint.SVG("M23 96 V47 C23 10 77 10 77 47 V96 Z")
	p.Gradient(opening, paint.Pt(0, 20), paint.Pt(0, 70), 0x58B7D8, moonlight)
	p.Inside(opening, func() {
		// The moon, a hill and the steps.
		p.Fill(paint.Circle(60, 38, 8), 0xFFF3B0)
		p.Fill(paint.Ellipse(36, 70, 36, 16), art.Leaf)
		p.Fill(paint.Box(20, 68, 60, 30, 0), art.Paper)
		p.Stroke(paint.SVG("M20 77 H80 M20 87 H80"), stone, 3.5)
	})
	p.Outlined(opening, paint.Clear, mortar)
})

var explorers = field.BothWays(explorer)

// explorer wears a sun helmet and a pack, and holds the torch up to the right.
var explorer = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 45, 91, 26)
	p.Pen = 3
	// Boots and pack.
	p.Solid(paint.Box(30, 77, 13, 16, 5).And(paint.Box(46, 77, 14, 16, 5)), art.Walnut)
	p.Solid(paint.Box(14, 52, 20, 24, 7), art.Red)
	// Arm, jacket and straps.
	p.Solid(paint.Box(52, 54, 26, 11, 5).Turn(-14, 52, 60), jacket)
	p.Solid(paint.Box(28, 51, 33, 31, 10), jacket)
	p.Stroke(paint.SVG("M30 74 H59 M37 54 Q41 63 33 70"), art.Walnut, 3.6)
	// Head and face.
	p.Solid(paint.Circle(45, 38, 17), skin)
	p.Fill(paint.Circle(44, 40, 2.5).And(paint.Circle(55, 40, 2.5)), art.Ink)
	p.Stroke(paint.SVG("M45 47 Q49 50 53 47"), art.Ink, 1.8)
	// The helmet and its band.
	p.Solid(paint.SVG("M19 33 L26 26 C26 3 64 3 64 26 L70 33 Q45 28 19 33 Z"), helmet)
	p.Stroke(paint.SVG("M28 25 Q45 21 62 25"), art.Walnut, 3.6)
	// The torch, the hand round it, and the flame.
	p.Solid(paint.SVG("M76 68 L75 37 H87 L81 68 Z"), art.Cherry)
	p.Solid(paint.Circle(78, 54, 6), skin)
	blaze := paint.SVG("M81 38 C67 36 69 23 75 17 C76 21 78 21 79 20 C78 13 80 7 86 3 " +
		"C85 13 95 17 94 27 C93 34 88 38 81 38 Z")
	p.Solid(blaze, 0xFF7A26)
	p.Fill(paint.SVG("M81 36 C74 34 77 27 83 20 C84 26 89 27 88 31 C87 35 84 36 81 36 Z"), 0xFFEE9C)
})
