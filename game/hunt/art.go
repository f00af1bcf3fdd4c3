package hunt

import (
	"strconv"

	"parlour/game/internal/art"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

const (
	margin = 46

	hedge  paint.Color = 0x3F6F45
	russet paint.Color = 0xE8762C
	cream  paint.Color = 0xFFF8EA
	tan    paint.Color = 0xC08A4E
	saddle paint.Color = 0x4A3A32
)

// meadow is a mown field inside a hedge.
func (s *chase) meadow() *paint.Picture {
	return art.Scenery(board.Side, board.Side, func(p *paint.Picture) {
		p.Fill(s.Frame().Rounded(0), hedge)
		p.Stroke(s.Field.Inset(-2).Rounded(12), hedge.Darker(0.25), 8)
		p.Fill(s.Field.Inset(-3).Rounded(14), 0xC3DB98)
		for square := range s.Grid.Count() {
			area := s.Square(square)
			if square%2 == 0 {
				p.Fill(area.Inset(1).Rounded(11), 0xACCC80)
			} else if square%3 != 0 {
				at := area.At(0.2+0.15*float64(square%5), 0.22+0.2*float64(square%4))
				p.Fill(paint.Star(at.X, at.Y, 8, 4.6, 6), art.Paper)
				p.Fill(paint.Circle(at.X, at.Y, 2.6), art.Amber)
			}
		}
		art.Tufts(p, s.Field.Inset(16), 34, 11, 0x8FB468)
		for i := range 15 {
			along := 5 + 45*float64(i)
			radius := 21 + 3*float64(i%3)
			for _, at := range [...]paint.Point{{X: along, Y: -6}, {X: along, Y: board.Side + 12}, {X: -12, Y: along}, {X: board.Side + 2, Y: along}} {
				p.Fill(paint.Circle(at.X, at.Y, radius), hedge.Mix(art.Leaf, 0.3+0.25*float64(i%2)))
			}
		}
	})
}

// drawGauge shows the hounds' moves above the field: a tall peg for each that is left, and a dot for each that is spent.
func drawGauge(c paint.Canvas, left, limit int) {
	const urgent = 3
	sign := paint.R(margin+20, 7, board.Side-2*margin-40, 31)
	c.Box(sign, 15, art.Walnut.Darker(0.35))
	c.Border(sign, 15, 2, art.Oak)
	head, pegs := sign.InsetXY(12, 7).CutLeft(58)
	icon, count := head.CutLeft(head.H + 4)
	c.Draw(paw, paint.Around(icon.Center(), icon.W, icon.W))
	c.Caption(strconv.Itoa(left), art.Figures(19), art.Paper, count.InsetXY(0, -6))
	color := art.Amber
	pitch := pegs.W / float64(limit)
	if left <= urgent {
		color = art.Red.Lighter(0.25)
	}
	for i := range limit {
		peg := paint.R(pegs.X+pitch*float64(i), pegs.Y, pitch, pegs.H).InsetXY(2, 0)
		if i < left {
			c.Box(peg, 4, color)
		} else {
			c.Box(paint.Around(peg.Center(), 5, 5), 2.5, art.Oak.Fade(0.6))
		}
	}
}

var paw = art.Sprite(24, 24, func(p *paint.Picture) {
	p.Fill(paint.SVG("M12 11 C16 11 20 17 19 20 C18 23 14 21 12 21 C10 21 6 23 5 20 C4 17 8 11 12 11 Z").And(
		paint.Ellipse(3.5, 11, 2.4, 3), paint.Ellipse(8.6, 5.5, 2.6, 3.6), paint.Ellipse(15.4, 5.5, 2.6, 3.6), paint.Ellipse(20.5, 11, 2.4, 3)), art.Paper)
})

// hound is a foxhound, standing and looking to the right.
var hound = art.Sprite(100, 100, func(p *paint.Picture) {
	art.Footing(p, 47, 87, 35)
	p.Pen = 2.2
	line := saddle.Darker(0.25)
	coat := func(shape paint.Path, patches func()) {
		p.Fill(shape, cream)
		p.Inside(shape, patches)
		p.Outlined(shape, paint.Clear, line)
	}
	coat(paint.SVG("M19 55 C8 48 6 34 13 22 C16 21 16 24 16 27 C15 37 19 44 27 48 Z"), func() { p.Fill(paint.Box(0, 33, 30, 30, 0), saddle) })
	p.Outlined(paint.SVG("M28 62 L28 76 V83 Q28 85 30 85 H37 Q39 81 35 79 L39 64 Z M61 62 L64 83 Q64 85 66 85 H73 Q75 81 70 79 L69 58 Z"), cream.Darker(0.14), line)
	coat(paint.SVG(`M26 46 C36 45 46 47 53 42 L58 32 L73 40 C75 52 71 61 63 67 L61 82 Q66 84 64 88 H55 Q53 88 53 86 L51 69
		Q40 69 32 65 Q29 72 23 76 V82 Q28 84 26 88 H17 Q15 88 15 86 L14 73 Q18 68 16 61 C14 53 19 47 26 46 Z`), func() {
		p.Fill(paint.SVG("M10 40 L58 28 L66 44 Q62 62 50 62 Q40 60 32 62 Q24 72 10 68 Z"), tan)
		p.Fill(paint.SVG("M18 40 H52 Q56 56 44 57 Q30 58 22 53 Z"), saddle)
	})
	p.Solid(paint.Box(53, 39, 23, 6, 3).Turn(24, 64, 42), art.Blue.Lighter(0.15))
	p.Solid(paint.SVG("M80 38 Q80 47 85 46 Q89 44 86 37 Z"), 0xE8837F)
	coat(paint.SVG("M55 25 C55 14 66 10 74 14 Q79 17 81 22 L91 25 C95 27 94 37 87 39 C82 40 76 41 70 42 C61 42 55 35 55 25 Z"), func() {
		p.Fill(paint.SVG("M50 8 H74 Q80 24 74 31 Q68 36 66 44 H50 Z"), tan)
	})
	p.Outlined(paint.SVG("M63 16 C55 14 50 24 50 35 C50 45 61 47 64 38 C66 30 67 20 63 16 Z"), art.Walnut, line)
	p.Fill(paint.Ellipse(91, 27.5, 3.8, 3.2).And(paint.Circle(73.5, 23.5, 2.4)), art.Ink)
	p.Fill(paint.Circle(74.3, 22.7, 0.8), cream)
	p.Stroke(paint.SVG("M76 34 Q80 38 87 37"), line, 1.5)
})

var (
	houndLeftward = hound.Mirrored()
	fox           = foxWith(func(p *paint.Picture) {
		p.Fill(paint.Ellipse(49, 36, 2.3, 3).And(paint.Ellipse(71, 36, 2.3, 3)), art.Ink)
		p.Fill(paint.Circle(49.7, 35, 0.8).And(paint.Circle(71.7, 35, 0.8)), cream)
	})
	foxLeftward = fox.Mirrored()
	trappedFox  = foxWith(func(p *paint.Picture) { p.Stroke(paint.SVG("M46 32 L52 36 L46 38 M74 32 L68 36 L74 38"), art.Ink, 2) })
)

// foxWith is a sitting fox with its brush raised behind it.
func foxWith(eyes func(*paint.Picture)) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		art.Footing(p, 53, 88, 34)
		p.Pen = 2.2
		coat := func(shape, marking paint.Path, color paint.Color) {
			p.Fill(shape, russet)
			p.Inside(shape, func() { p.Fill(marking, color) })
			p.Outlined(shape, paint.Clear, russet.Outline())
		}
		coat(paint.SVG("M46 87 C20 92 4 76 7 56 C8 46 14 40 14 30 C28 36 35 48 33 60 C33 68 38 73 46 74 Z"),
			paint.SVG("M0 25 H40 V47 L29 54 L25 48 L19 57 L14 50 L5 58 Z"), cream)
		coat(paint.SVG("M49 46 C45 58 37 66 38 79 Q39 88 47 88 H73 Q81 88 82 79 C83 66 75 58 71 46 Z"),
			paint.SVG("M47 46 H73 Q71 64 60 75 Q49 64 47 46 Z"), cream)
		leg := paint.SVG("M49 69 L51 83 Q47 89 53 89 H57 Q59 89 59 86 V76")
		sock := paint.Box(40, 78, 40, 14, 0)
		p.Inside(sock, func() { p.Fill(leg.Close().And(leg.Mirror(60).Close()), saddle) })
		p.Stroke(leg.And(leg.Mirror(60)), russet.Outline(), 2)
		ear := paint.SVG("M39 31 Q35 17 39 6 Q50 10 56 21 Z")
		hollow := paint.SVG("M30 0 H55 L36 18 Z")
		coat(ear, hollow, saddle)
		coat(ear.Mirror(60), hollow.Mirror(60), saddle)
		lining := paint.SVG("M42 26 Q40 20 42 15 Q47 18 49 22 Z")
		p.Fill(lining.And(lining.Mirror(60)), cream)
		coat(paint.SVG("M60 18 C72 18 80 24 82 33 L88 41 C80 48 69 50 64 55 Q60 58 56 55 C51 50 40 48 32 41 L38 33 C40 24 48 18 60 18 Z"),
			paint.SVG("M30 39 C44 36 54 41 57 51 H63 C66 41 76 36 90 39 V60 H30 Z"), cream)
		p.Fill(paint.Ellipse(60, 51.5, 3.8, 3), art.Ink)
		eyes(p)
	})
}
