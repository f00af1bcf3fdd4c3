package picnic

import (
	"math"
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/field"
	"parlour/game/internal/grid"
	"parlour/game/internal/terrain"
	"parlour/widget/paint"
)

const (
	fur     paint.Color = 0xA5693A
	muzzle  paint.Color = 0xF0D5A8
	earth   paint.Color = 0xD6CF98
	moss    paint.Color = 0x6C9C5C
	uniform paint.Color = 0x3E6B8C
	hat     paint.Color = 0xCDA45E
	skin    paint.Color = 0xF0C29A
)

// meadow is grass inside a rail fence.
var meadow = art.Scenery(field.Side, field.Side, func(p *paint.Picture) {
	const posts = 10
	whole := paint.R(0, 0, field.Side, field.Side)
	p.Fill(whole.Rounded(0), 0x4F7F48)
	p.Fill(whole.Inset(field.Margin).Rounded(4), art.Grass)
	rail := whole.Inset(field.Margin / 2)
	p.Stroke(rail.Rounded(13), art.Cherry.Outline(), 8)
	p.Stroke(rail.Rounded(13), art.Cherry.Lighter(0.1), 5)
	p.Pen = 1.5
	for i := range posts {
		along := (float64(i) + 0.5) / posts
		onEachSide := [...]paint.Point{rail.At(along, 0), rail.At(along, 1), rail.At(0, along), rail.At(1, along)}
		for _, at := range onEachSide {
			p.Solid(paint.Circle(at.X, at.Y, 5.5), art.Oak)
		}
	}
})

// drawGround draws what lies flat on some squares of a forest, each in the area that is given for it.
func drawGround(c paint.Canvas, f *forest, squares []grid.Square, area func(grid.Square) paint.Rect) {
	field.Chequer(c, f.Grid, squares, area, mownGrass)
	for _, r := range f.rangers { // each has worn a path along his beat
		first := area(r.beat[0])
		last := area(r.beat[len(r.beat)-1])
		span := last.Center().Sub(first.Center())
		width := first.W * 0.46
		path := paint.Around(first.Center().Add(span.Mul(0.5)), math.Abs(span.X)+width, math.Abs(span.Y)+width)
		if c.Shows(path) {
			c.Box(path, width/2, earth)
		}
	}
	for _, square := range squares {
		if !f.Open(square) {
			c.Tile(undergrowth()[f.thicketRound(square)], area(square))
		}
	}
}

// thicketRound is the sides of a square that have no grass beside them.
func (f *forest) thicketRound(square grid.Square) field.Sides {
	return field.SidesWhere(func(d grid.Direction) bool {
		next, ok := f.Step(square, d)
		return !ok || !f.Open(next)
	})
}

// undergrowth is the dark ground under a tree, for each thicketRound.
// It joins trees into thickets, so that the ways between them stand out.
var undergrowth = sync.OnceValue(func() (pictures [field.SideSets]*paint.Picture) {
	for sides := range pictures {
		inset := func(d grid.Direction) float64 {
			if field.Sides(sides).Has(d) {
				return -47 // far enough out that the rounded corners are cut off
			}
			return 3
		}
		left := inset(grid.West)
		top := inset(grid.North)
		pictures[sides] = art.Sprite(100, 100, func(p *paint.Picture) {
			p.Fill(paint.Box(left, top, 100-left-inset(grid.East), 100-top-inset(grid.South), 34), moss)
		})
	}
	return pictures
})

// drawTrees draws the trees that stand on some squares of a level.
func drawTrees(c paint.Canvas, level terrain.Map, squares []grid.Square, area func(grid.Square) paint.Rect) {
	for _, square := range squares {
		if !level.Open(square) {
			c.Draw(field.Vary(square, trees), area(square).Scale(1.1))
		}
	}
}

// mownGrass are the darker squares, some with a tuft or a flower.
var mownGrass = []*paint.Picture{turf(0), turf(1), turf(0), turf(2), turf(0)}

func turf(growth int) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, 100, 100, 0), art.Grass.Darker(0.05))
		art.Tufts(p, paint.R(20, 35, 60, 50), growth, 14, art.Grass.Darker(0.18))
		if growth == 1 {
			p.Fill(paint.Star(30, 30, 8, 4.5, 6), art.Paper)
			p.Fill(paint.Circle(30, 30, 2.6), art.Amber)
		}
	})
}

var trees = []*paint.Picture{
	art.Tree(art.Leaf),
	art.Fir(0x3F8560),
	art.Tree(0x4C8F55).Mirrored(),
	art.Fir(0x347866),
	art.Tree(0x7FAA50).Mirrored(),
	art.Tree(0x55965A),
}

// blanket lies under a basket, and stays when that is gone.
var blanket = art.Sprite(100, 100, func(p *paint.Picture) {
	cloth := paint.Box(8, 8, 84, 84, 5).Turn(-7, 50, 50)
	p.Fill(cloth, art.Paper)
	p.Inside(cloth, func() {
		for at := 14.0; at < 100; at += 24 {
			p.Stroke(paint.Line(at, 0, at, 100).Turn(-7, 50, 50), art.Red.Fade(0.42), 12)
			p.Stroke(paint.Line(0, at, 100, at).Turn(-7, 50, 50), art.Red.Fade(0.42), 12)
		}
	})
	p.Pen = 2
	p.Outlined(cloth, paint.Clear, art.Red.Darker(0.25))
})

// sight is the three by three squares that a ranger watches.
var sight = art.Sprite(300, 300, func(p *paint.Picture) {
	area := paint.Box(4, 4, 292, 292, 18)
	p.Fill(area, paint.Color(0xFFE9A0).Fade(0.5))
	p.Inside(area, func() {
		for x := 30.0; x < 600; x += 30 {
			p.Stroke(paint.Line(x, 0, x-300, 300), art.Red.Fade(0.13), 5)
		}
	})
	p.Pen = 3.5
	p.Outlined(area, paint.Clear, art.Red.Darker(0.2))
})

var basket = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 50, 84, 34)
	p.Pen = 3
	handle := paint.SVG("M26 50 C24 6 76 6 74 50")
	p.Stroke(handle, art.Oak.Outline(), 9)
	p.Stroke(handle, art.Oak, 4.5)
	// A loaf and an apple.
	p.Solid(paint.Box(51, 21, 14, 38, 7).Turn(24, 57, 44), 0xF1CF8A)
	p.Solid(paint.Circle(39, 39, 11), 0x8FBF4D)
	// The wickerwork and its rim.
	p.Solid(paint.SVG("M17 50 H83 L76 80 Q75 85 69 85 H31 Q25 85 24 80 Z"), art.Oak)
	p.Stroke(paint.SVG("M22 63 H78 M25 74 H75 M36 52 L39 84 M50 52 V84 M64 52 L61 84"), art.Oak.Darker(0.28), 2.2)
	p.Solid(paint.Box(13, 45, 74, 11, 5), art.Oak.Lighter(0.25))
})

var bears = field.BothWays(bear)

// bear is a round cub with a red neckerchief, looking to the right.
var bear = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 50, 90, 30)
	p.Pen = 3
	// Feet and arms.
	p.Solid(paint.Ellipse(37, 87, 11, 7).And(paint.Ellipse(63, 87, 11, 7)), fur.Darker(0.12))
	leftArm := paint.Ellipse(24, 66, 7, 12).Turn(28, 24, 66)
	rightArm := paint.Ellipse(76, 66, 7, 12).Turn(-28, 76, 66)
	p.Solid(leftArm.And(rightArm), fur.Darker(0.08))
	// Body, belly and neckerchief.
	p.Solid(paint.Ellipse(50, 68, 23, 21), fur)
	p.Fill(paint.Ellipse(52, 73, 13, 12), muzzle)
	p.Solid(paint.SVG("M30 52 H72 Q64 62 53 69 Q40 63 30 52 Z"), art.Red)
	// Ears.
	p.Solid(paint.Circle(29, 15, 10).And(paint.Circle(71, 15, 10)), fur)
	p.Fill(paint.Circle(29, 15, 4.6).And(paint.Circle(71, 15, 4.6)), muzzle)
	// Head and face.
	p.Solid(paint.Ellipse(50, 34, 28, 23), fur)
	p.Fill(paint.Ellipse(55, 42, 13, 10), muzzle)
	p.Fill(paint.Circle(42, 29, 3.2).And(paint.Circle(65, 29, 3.2), paint.Ellipse(56, 38, 5, 3.6)), art.Ink)
	p.Stroke(paint.SVG("M56 40 V44 M50 45 Q56 50 62 45"), art.Ink, 1.8)
})

var rangers = [...]*paint.Picture{
	grid.North: rangerPicture(0, false),
	grid.East:  rangerPicture(6, true),
	grid.South: rangerPicture(0, true),
	grid.West:  rangerPicture(-6, true),
}

// rangerPicture is a ranger in his wide hat, with his face turned sideways by look, or seen from behind.
func rangerPicture(look float64, face bool) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		art.Footing(p, 50, 91, 26)
		p.Pen = 3
		// Boots, arms, coat and belt.
		p.Solid(paint.Box(35+look/2, 76, 13, 17, 5).And(paint.Box(52+look/2, 76, 13, 17, 5)), art.Ebony)
		p.Solid(paint.Box(23, 54, 54, 22, 10), uniform.Darker(0.1))
		p.Solid(paint.Box(32, 50, 36, 32, 9), uniform)
		p.Stroke(paint.Line(34, 73, 66, 73), art.Ebony, 4)
		if face {
			// Badge, head, eyes and moustache.
			p.Fill(paint.Star(58+look/2, 63, 6, 2.8, 5), art.Amber)
			p.Solid(paint.Circle(50+look/3, 39, 16), skin)
			p.Fill(paint.Circle(44+look, 40, 2.4).And(paint.Circle(56+look, 40, 2.4)), art.Ink)
			p.Stroke(paint.SVG("M43 49 Q50 44 57 49").Shift(look, 0), art.Walnut, 3.6)
		} else {
			p.Solid(paint.Circle(50, 39, 16), art.Walnut)
		}
		// The hat's brim, crown and band.
		p.Solid(paint.Ellipse(50+look/2, 27, 31, 7), hat)
		p.Solid(paint.SVG("M35 26 Q37 8 46 6 L50 9 L54 6 Q63 8 65 26 Q50 30 35 26 Z"), hat)
		p.Stroke(paint.SVG("M37 23 Q50 27 63 23"), art.Walnut, 3.6)
	})
}

// alarm is the cry of the ranger who has seen the bear.
var alarm = art.Sprite(60, 60, func(p *paint.Picture) {
	p.Solid(paint.Star(30, 30, 28, 20, 10), art.Red)
	p.Stroke(paint.SVG("M30 17 V32 M30 42 v0.1"), art.Paper, 6.5)
})
