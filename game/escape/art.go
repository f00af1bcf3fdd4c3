package escape

import (
	"math"

	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/field"
	"parlour/widget/paint"
)

const (
	sand  paint.Color = 0xEBD9AF
	iron  paint.Color = 0x474C55
	steel paint.Color = 0x6F9BD1
	shirt paint.Color = 0xF08A2E
	skin  paint.Color = 0xC98A5B
	jeans paint.Color = 0x2F8577
	fire  paint.Color = 0xF2682F
	spark paint.Color = 0xFFD95A
)

// yard is sand inside a striped warning fence.
var yard = art.Scenery(field.Side, field.Side, func(p *paint.Picture) {
	whole := paint.R(0, 0, field.Side, field.Side)
	p.Fill(whole.Rounded(0), 0xE2B34F)
	var stripes paint.Path
	for x := 10.0; x < 2*field.Side; x += 40 {
		stripes = stripes.And(paint.Polygon(x, 0, x+20, 0, 0, x+20, 0, x))
	}
	p.Fill(stripes, 0x5A5048)
	ground := whole.Inset(field.Margin - 1).Rounded(3)
	p.Fill(ground, sand)
	p.Inside(ground, func() { drawDunes(p, whole, ground) })
	p.Outlined(ground, paint.Clear, 0x5A5048)
	// Two warning lamps on either side.
	for _, side := range [...]paint.Point{{X: 0, Y: 0.25}, {X: 0, Y: 0.75}, {X: 1, Y: 0.25}, {X: 1, Y: 0.75}} {
		at := whole.Inset(field.Margin/2).At(side.X, side.Y)
		p.Glow(at.X, at.Y, 42, fire.Fade(0.4))
		p.Solid(paint.Around(at, 12, 22).Rounded(6), fire)
	}
})

// drawDunes shades the ground with dunes and ripples, and darkens it toward the fence.
func drawDunes(p *paint.Picture, whole paint.Rect, ground paint.Path) {
	crests := [...]string{
		"M0 170 C130 90 250 230 390 160 C480 115 560 110 640 150",
		"M0 330 C150 400 260 290 400 330 C500 360 560 400 640 350",
		"M0 520 C110 460 240 560 360 520 C470 480 560 490 640 540",
	}
	for i, dune := range crests {
		p.Fill(paint.SVG(dune+" V640 H0 Z"), sand.Mix(0xDDB377, 0.16*float64(i+1)))
		p.Stroke(paint.SVG(dune), sand.Lighter(0.3).Fade(0.6), 3)
	}
	random := art.NewChance(1)
	ripple := paint.SVG("M0 0 q9 -6 18 0 s18 0 26 -2 M10 8 q9 -6 18 0 s14 0 22 -2")
	for range 26 {
		at := whole.At(random.Between(0, 0.95), random.Between(0, 1))
		p.Stroke(ripple.Shift(at.X, at.Y), sand.Darker(0.2).Fade(0.35), 1.6)
	}
	p.Radial(ground, whole.Center(), whole.W*0.72, paint.Color(0xC9783A).Fade(0), paint.Color(0xC9783A).Fade(0.22))
}

// rakedSand are the darker squares, some with pebbles or dry grass.
var rakedSand = []*paint.Picture{
	patch(0, ""),
	patch(0, "M28 66 h4 M44 76 h0.1"),
	patch(0, ""),
	patch(1, ""),
	patch(0, ""),
	patch(0, "M66 32 h3"),
	patch(0, ""),
}

func patch(tufts int, pebbles string) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, 100, 100, 0), art.Walnut.Fade(0.07))
		p.Stroke(paint.SVG(pebbles), sand.Darker(0.22), 9)
		art.Tufts(p, paint.R(25, 45, 45, 35), tufts, 24, 0xA5A565)
	})
}

// crater is the ring of sand that a mine lies in, glowing red.
var crater = art.Sprite(100, 100, func(p *paint.Picture) {
	p.Glow(50, 52, 50, fire.Fade(0.55))
	p.Stroke(paint.Ellipse(50, 56, 31, 26), sand.Lighter(0.3).Fade(0.8), 3)
})

var mine = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 50, 82, 36)
	p.Pen = 4
	// Spikes, and then the case with its fuse.
	for angle := 0.0; angle < 360; angle += 45 {
		p.Solid(paint.Box(44.5, 7, 11, 20, 4).Turn(angle, 50, 50), iron.Lighter(0.12))
	}
	p.Solid(paint.Circle(50, 50, 31), iron)
	p.Stroke(paint.Circle(50, 50, 20), spark, 5)
	p.Outlined(paint.Circle(50, 50, 11), 0xFF6A50, iron.Darker(0.5))
})

var runners = field.BothWays(runnerPicture)

// runnerPicture is a child in full stride, running to the right.
var runnerPicture = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 50, 91, 28)
	p.Pen = 3.5
	limb := func(path string, color paint.Color) {
		p.Stroke(paint.SVG(path), color.Outline(), 14)
		p.Stroke(paint.SVG(path), color, 7.5)
	}
	// The far arm, the legs and the shoes.
	limb("M44 52 L29 53 L23 63", skin)
	limb("M44 72 L35 83 L22 78", jeans)
	limb("M50 70 L64 75 L63 87", jeans)
	p.Solid(paint.Box(56, 84, 21, 10, 5).And(paint.Box(11, 72, 10, 19, 5)), art.Paper)
	// The shirt and the near arm.
	p.Solid(paint.Box(36, 44, 27, 30, 10).Turn(12, 50, 60), shirt)
	limb("M57 54 L68 62 L79 53", skin)
	// Head and face.
	p.Solid(paint.Circle(55, 28, 20), skin)
	hair := paint.SVG("M37 35 C26 26 33 16 28 10 C36 11 38 8 40 4 C52 8 70 0 75 19 " +
		"C62 21 53 17 49 19 C48 28 43 27 42 36 Z")
	p.Solid(hair, 0x4A2C1C)
	p.Fill(paint.Circle(57, 29, 3).And(paint.Circle(68, 29, 3)), art.Ink)
	p.Stroke(paint.SVG("M57 38 Q62 41 66 38"), art.Ink, 2.4)
})

var robots = field.BothWays(robot)

// robot is a chaser: a scowling machine on tracks, reaching to the right.
var robot = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 48, 91, 32)
	p.Pen = 3.5
	// The aerial.
	p.Stroke(paint.Line(47, 20, 44, 9), iron, 4)
	p.Solid(paint.Circle(44, 8, 5), art.Red)
	// Body, tracks and wheels.
	p.Solid(paint.Box(28, 48, 40, 32, 7), steel.Darker(0.15))
	p.Solid(paint.Box(19, 75, 58, 18, 9), iron)
	p.Stroke(paint.SVG("M29 84 h0.1 M42 84 h0.1 M54 84 h0.1 M67 84 h0.1"), art.Paper.Darker(0.2), 7)
	// Arm and claw.
	p.Solid(paint.Box(42, 58, 36, 10, 5), steel.Lighter(0.3))
	p.Stroke(paint.SVG("M92 55 C74 48 74 78 92 71"), iron, 6)
	// Head, visor and eyes.
	p.Solid(paint.Box(22, 17, 54, 36, 11), steel)
	p.Fill(paint.Box(32, 25, 39, 20, 8), art.Ink)
	p.Fill(paint.SVG("M37 29 L50 34 Q49 41 43 41 Q36 40 37 29 Z M67 29 Q68 40 61 41 Q55 41 54 34 Z"), 0xFF8A6B)
})

// wreck is what a chaser leaves round its mine: soot, and a few parts.
var wreck = art.Sprite(100, 100, func(p *paint.Picture) {
	p.Soft(paint.Star(50, 50, 44, 25, 9), art.Shade.Fade(0.42), 3)
	p.Pen = 2
	p.Solid(paint.Box(12, 60, 14, 9, 2).Turn(30, 19, 64).And(paint.Box(70, 18, 11, 8, 2).Turn(-25, 75, 22)), steel)
	p.Solid(paint.Star(80, 72, 8, 5.5, 7).Without(paint.Circle(80, 72, 2.5)), steel.Lighter(0.4))
})

var burst = art.Sprite(100, 100, func(p *paint.Picture) {
	p.Pen = 1.5
	p.Solid(paint.Star(50, 50, 48, 29, 11), fire)
	p.Fill(paint.Star(50, 50, 34, 21, 9).Turn(14, 50, 50), spark)
	p.Fill(paint.Star(50, 50, 19, 12, 7), art.Paper)
})

var smoke = art.Sprite(100, 100, func(p *paint.Picture) { p.Fill(paint.Circle(50, 50, 48), 0x8E857C) })

// drawBurst shows a mine going off, at the fraction t of its time. It waits for the foot to land.
func drawBurst(c paint.Canvas, square paint.Rect, t float64) {
	t = base.Phase(t, 0.18, 1)
	if t == 0 || t == 1 {
		return
	}
	grown := math.Sqrt(t)
	for angle := 10.0; angle < 360; angle += 45 {
		at := square.Center().Add(paint.Polar(square.W*1.6*grown, angle))
		c.Fade(0.7*(1-t)).Draw(smoke, paint.Around(at, square.W*0.7, square.W*0.7))
	}
	// It grows by whole steps, so that a few bitmaps serve every frame.
	growthSteps := math.Ceil(min(1, 1.5*grown) * 5)
	faded := base.Phase(t, 0.5, 0.9)
	c.Fade(1-faded).Draw(burst, square.Scale(1+growthSteps/2))
}
