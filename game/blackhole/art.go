package blackhole

import (
	"math"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

const (
	night     paint.Color = 0x161A38
	starlight paint.Color = 0xC9CFF2
	violet    paint.Color = 0x9A72E0

	swirlArms  = 5
	swirlScale = 1.7 // in squares
)

// starField is the sky, with the squares ruled on it and the lanes to the hole a little lighter.
func (s *blackholeScene) starField() *paint.Picture {
	return art.Scenery(board.Side, board.Side, func(p *paint.Picture) {
		p.Fill(s.Frame().Rounded(0), night)
		p.Glow(130, 150, 240, paint.Color(0x6A3F9E).Fade(0.42))
		p.Glow(520, 500, 240, paint.Color(0x1F7C94).Fade(0.36))
		art.Stars(p, s.Field, 90)
		for square := range s.Grid.Count() {
			x, y := s.Grid.XY(square)
			opacity := 0.07
			if x == s.Grid.Width/2 || y == s.Grid.Height/2 {
				opacity = 0.16
			}
			p.Fill(s.Square(square).Inset(2).Rounded(11), starlight.Fade(opacity))
		}
		p.Stroke(s.Field.Inset(-3).Rounded(15), starlight.Fade(0.35), 2)
	})
}

// swirl is the hole. It looks the same after a turn from one arm to the next.
var swirl = art.Sprite(200, 200, func(p *paint.Picture) {
	arms := func(arm paint.Path, color paint.Color) {
		for i := range swirlArms {
			p.Fill(arm.Turn(float64(i)*360/swirlArms, 100, 100), color)
		}
	}
	p.Glow(100, 100, 100, violet.Fade(0.85))
	arms(paint.SVG("M68 88 C74 40 136 22 176 62 C140 40 102 50 98 74 Z"), violet.Lighter(0.1).Fade(0.75))
	arms(paint.SVG("M68 92 C74 58 112 42 146 58 C118 52 94 60 86 80 Z"), 0xF2B6E0)
	p.Glow(100, 100, 54, 0xFFF0DC)
	p.Pen = 3
	p.Outlined(paint.Circle(100, 100, 33), 0x05050D, 0xFFF0DC)
})

// ships point north. They differ in outline as well as in colour: a round rocket, and a dart with swept wings.
var ships = [...]*paint.Picture{
	game.First: art.Sprite(100, 100, func(p *paint.Picture) {
		const rim paint.Color = 0xFFEDC2
		p.Pen = 2.2
		fin := paint.SVG("M38 52 C26 58 22 70 24 84 Q31 75 41 74 Z")
		hull := paint.SVG("M50 7 C68 22 70 52 61 77 H39 C30 52 32 22 50 7 Z")
		p.Outlined(fin.And(fin.Mirror(50)), art.Red, rim)
		p.Outlined(paint.SVG("M42 76 H58 L60 85 H40 Z"), 0x8A8FA8, rim) // the nozzle
		p.Fill(hull, art.Amber)
		p.Inside(hull, func() {
			p.Fill(paint.SVG("M50 7 C60 26 60 54 55 78 H72 V7 Z"), art.Amber.Darker(0.12))
			p.Fill(paint.Ellipse(50, 10, 24, 16), art.Red) // the nose
			p.Stroke(paint.SVG("M32 65 Q50 70 68 65"), art.Paper, 4)
		})
		p.Outlined(hull, paint.Clear, rim)
		p.Pen = 3.2
		p.Outlined(paint.Circle(50, 43, 7.5), night.Lighter(0.15), art.Paper) // the porthole
	}),
	game.Second: art.Sprite(100, 100, func(p *paint.Picture) {
		const rim paint.Color = 0xCFE6FF
		p.Pen = 2.2
		pod := paint.SVG("M19 48 Q24 56 23 76 H15 Q14 56 19 48 Z")
		stripe := paint.SVG("M27 66 L38 55")
		p.Outlined(paint.Box(41, 72, 18, 13, 3), 0x8A8FA8, rim)                       // the nozzle
		p.Outlined(paint.SVG("M50 26 L82 64 V75 L50 69 L18 75 V64 Z"), art.Blue, rim) // the wings
		p.Stroke(stripe.And(stripe.Mirror(50)), rim, 2.6)
		p.Outlined(pod.And(pod.Mirror(50)), art.Blue.Lighter(0.2), rim)
		p.Outlined(paint.SVG("M50 7 Q60 30 62 60 L58 78 H42 L38 60 Q40 30 50 7 Z"), 0x3B84D4, rim) // the hull
		p.Fill(art.Emblem(game.Second, 50, 0, 6.5).Scale(1, 1.8).Shift(0, 46), art.Paper)
	}),
}

// exhaust is the flame behind a ship, in a frame twice the size of the ship's.
var exhaust = art.Sprite(200, 200, func(p *paint.Picture) {
	p.Fill(paint.SVG("M91 134 C84 152 94 168 100 190 C106 168 116 152 109 134 Z"), 0xFF9A4D)
	p.Fill(paint.SVG("M95 134 C92 146 97 154 100 166 C103 154 108 146 105 134 Z"), 0xFFF3C4)
})

// drawCourse dots the way from one square to another.
func drawCourse(c paint.Canvas, from, to paint.Rect) {
	const dotsPerSquare = 4
	squares := to.Center().Sub(from.Center()).Length() / from.W
	dots := int(math.Round(squares * dotsPerSquare))
	for i := dotsPerSquare / 2; i < dots; i++ { // the first would lie under the ship
		at := from.Center().Toward(to.Center(), float64(i)/float64(dots))
		c.Box(paint.Around(at, 6, 6), 3, art.Paper)
	}
}
