package hunt

import (
	"strconv"

	"parlour/game/internal/art"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

// meadow is a mown field inside a hedge.
func (s *huntScene) meadow() *paint.Picture {
	return art.Scenery(board.Side, board.Side, func(p *paint.Picture) {
		p.Fill(s.Frame().Rounded(0), hedge)
		p.Stroke(s.Field.Inset(-2).Rounded(12), hedge.Darker(0.25), 8)
		p.Fill(s.Field.Inset(-3).Rounded(14), 0xC3DB98)
		for square := range s.Grid.Count() {
			area := s.Square(square)
			if square%2 == 0 {
				p.Fill(area.Inset(1).Rounded(11), 0xACCC80)
			} else if square%3 != 0 {
				daisy(p, area.At(0.2+0.15*float64(square%5), 0.22+0.2*float64(square%4)))
			}
		}
		art.Tufts(p, s.Field.Inset(16), 34, 11, 0x8FB468)
		bushes(p)
	})
}

func daisy(p *paint.Picture, at paint.Point) {
	p.Fill(paint.Star(at.X, at.Y, 8, 4.6, 6), art.Paper)
	p.Fill(paint.Circle(at.X, at.Y, 2.6), art.Amber)
}

// bushes lines the four edges of the stage.
func bushes(p *paint.Picture) {
	for i := range 15 {
		along := 5 + 45*float64(i)
		radius := 21 + 3*float64(i%3)
		color := hedge.Mix(art.Leaf, 0.3+0.25*float64(i%2))
		p.Fill(paint.Circle(along, -6, radius), color)
		p.Fill(paint.Circle(along, board.Side+12, radius), color)
		p.Fill(paint.Circle(-12, along, radius), color)
		p.Fill(paint.Circle(board.Side+2, along, radius), color)
	}
}

// drawGauge shows the hounds' moves above the field:
// a tall peg for each that is left, and a dot for each that is spent.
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
	pad := paint.SVG("M12 11 C16 11 20 17 19 20 C18 23 14 21 12 21 C10 21 6 23 5 20 C4 17 8 11 12 11 Z")
	toes := []paint.Path{
		paint.Ellipse(3.5, 11, 2.4, 3), paint.Ellipse(8.6, 5.5, 2.6, 3.6),
		paint.Ellipse(15.4, 5.5, 2.6, 3.6), paint.Ellipse(20.5, 11, 2.4, 3),
	}
	p.Fill(pad.And(toes...), art.Paper)
})

const (
	hedge  paint.Color = 0x3F6F45
	russet paint.Color = 0xE8762C
	cream  paint.Color = 0xFFF8EA
	tan    paint.Color = 0xC08A4E
	saddle paint.Color = 0x4A3A32
)
