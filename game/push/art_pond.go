package push

import (
	"math"

	"parlour/game/internal/art"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

// slabInWater is the backdrop: a slab of stone that stands in a lily pond.
func slabInWater(field paint.Rect, size int) *paint.Picture {
	return art.Scenery(board.Side, board.Side, func(p *paint.Picture) {
		art.Wash(p, paint.R(0, 0, board.Side, board.Side), water.Lighter(0.18), water.Darker(0.1))
		top := field.Inset(-slabMargin)
		foot := paint.R(top.X, top.Y+slabHeight/2, top.W, top.H+slabHeight/2)
		p.Fill(foot.Inset(-9).Shift(paint.Pt(0, 6)).Rounded(28), water.Darker(0.4).Fade(0.3))
		p.Stroke(foot.Inset(-20).Rounded(38), art.Paper.Fade(0.28), 2.5)
		p.Stroke(foot.Inset(-38).Rounded(56), art.Paper.Fade(0.14), 2)
		rim := field.X
		fish(p, rim)
		lilies(p, rim)
		p.Solid(foot.Rounded(18), stone.Darker(0.32))
		for x := top.X + 46; x < top.Right()-20; x += 67 {
			p.Stroke(paint.Line(x, top.Bottom(), x-3, foot.Bottom()-3), stone.Darker(0.5), 1.6)
		}
		p.Solid(top.Rounded(18), stone.Darker(0.14))
		flagstones(p, field, size)
		moss(p, top)
	})
}

// fish puts three koi into the water round the slab.
func fish(p *paint.Picture, rim float64) {
	swim := func(color paint.Color, turn, x, y, length float64) {
		p.Place(koi(color).Turned(turn), paint.Around(paint.Pt(x, y), length, length))
	}
	swim(0xF08A4B, 9, board.Side*0.36, rim*0.42, rim*1.05)
	swim(0xE2604A, -84, board.Side-rim*0.4, board.Side*0.56, rim*0.9)
	swim(art.Amber, 171, board.Side*0.3, board.Side-rim*0.32, rim*0.75)
}

// flagstones paints the squares, each in a shade of its own and with a few specks.
func flagstones(p *paint.Picture, field paint.Rect, size int) {
	random := art.NewChance(uint64(size))
	side := field.W / float64(size)
	for i := range size * size {
		flag := paint.R(field.X+side*float64(i%size), field.Y+side*float64(i/size), side, side).Inset(2)
		p.Fill(flag.Rounded(11), stone.Lighter(random.Between(0, 0.18)))
		for range 3 {
			at := flag.At(random.Between(0.1, 0.9), random.Between(0.1, 0.9))
			p.Fill(paint.Circle(at.X, at.Y, random.Between(0.8, 2)), stone.Darker(0.16))
		}
	}
}

// lilies fills the pond's corners, where no pebble falls. Each is as wide as the rim.
func lilies(p *paint.Picture, rim float64) {
	outline := paint.SVG("M0 0 L9.5 -3 C8 -8 4 -10 0 -10 C-6 -10 -10 -5.5 -10 0 C-10 5.5 -6 10 0 10 C5 10 9 7 9.8 2 Z")
	pad := func(x, y, radius, turn float64) {
		leaf := outline.Turn(turn, 0, 0).Scale(radius/10, radius/10).Shift(x, y)
		p.Fill(leaf.Shift(0, 3), water.Darker(0.25))
		p.Fill(leaf, art.Leaf.Lighter(0.12))
		for angle := turn + 60; angle < turn+330; angle += 60 {
			tip := paint.Polar(radius*0.72, angle)
			p.Stroke(paint.Line(x, y, x+tip.X, y+tip.Y), art.Leaf.Lighter(0.35), 1.4)
		}
	}
	near := rim * 0.46
	far := board.Side - rim*0.46
	pad(near, near, rim*0.36, 30)
	pad(far+rim*0.1, near-rim*0.08, rim*0.24, 140)
	pad(far-rim*0.28, near+rim*0.06, rim*0.13, 260)
	pad(near-rim*0.06, far+rim*0.08, rim*0.26, 300)
	pad(far, far+rim*0.04, rim*0.36, 200)
	blossom(p, paint.Pt(near-3, near-3), rim)
	blossom(p, paint.Pt(far+3, far+5), rim)
}

// blossom paints a lily's flower, with every second petal paler.
func blossom(p *paint.Picture, at paint.Point, rim float64) {
	const pink paint.Color = 0xF3B9C6
	petal := paint.Ellipse(at.X+rim*0.12, at.Y, rim*0.11, rim*0.052)
	for angle := 0.0; angle < 360; angle += 45 {
		p.Fill(petal.Turn(angle, at.X, at.Y), pink.Lighter(math.Mod(angle, 90)/90))
	}
	p.Fill(paint.Circle(at.X, at.Y, rim*0.055), art.Amber)
}

// koi is a fish that swims to the right, muted by the water over it.
func koi(patches paint.Color) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		body := paint.SVG("M96 50 C94 36 68 34 50 40 C38 44 30 50 20 48 C30 56 42 56 52 59 C70 65 94 63 96 50 Z")
		fins := paint.SVG(`M24 49 C16 36 8 36 3 37 Q10 48 4 61 C12 61 20 57 24 49 Z
			M76 39 Q70 24 60 27 Q62 35 66 39 Z M76 61 Q70 76 60 73 Q62 65 66 61 Z`)
		markings := paint.Ellipse(84, 48, 8, 8).And(paint.Ellipse(62, 42, 11, 11), paint.Ellipse(42, 55, 8, 7))
		eyes := paint.Circle(89, 43.5, 1.4).And(paint.Circle(89, 56.5, 1.4))
		p.Soft(body.Shift(0, 6), water.Darker(0.4).Fade(0.4), 3)
		p.Fill(fins, art.Paper.Mix(water, 0.45))
		p.Fill(body, art.Paper.Mix(water, 0.18))
		p.Inside(body, func() { p.Fill(markings, patches.Mix(water, 0.15)) })
		p.Fill(eyes, art.Ink)
	})
}

// moss grows in patches along the slab's edge.
func moss(p *paint.Picture, slab paint.Rect) {
	random := art.NewChance(1)
	patches := [...]paint.Point{{X: 0.22, Y: 0}, {X: 0.8, Y: 0}, {X: 1, Y: 0.2}, {X: 0, Y: 0.58}, {X: 0.62, Y: 1}}
	for _, patch := range patches {
		along := paint.Pt(1, 0)
		if patch.X == 0 || patch.X == 1 {
			along = paint.Pt(0, 1)
		}
		for range 14 {
			at := slab.Inset(3).At(patch.X, patch.Y).Add(along.Mul(random.Between(-26, 26)))
			at = at.Add(paint.Polar(2.5, random.Between(0, 360)))
			p.Fill(paint.Circle(at.X, at.Y, random.Between(2.5, 5)), art.Leaf.Mix(0xB5C46A, random.Between(0, 0.8)))
		}
	}
}
