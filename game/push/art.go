package push

import (
	"math"
	"strconv"

	"parlour/fonts"
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

const (
	water paint.Color = 0x6FB3B8
	stone paint.Color = 0xC9B99B
	// slabMargin is how far the slab reaches beyond its squares.
	slabMargin = 7
	slabHeight = 15
)

var (
	pebbles       = [...]*paint.Picture{game.First: pebble(game.First), game.Second: pebble(game.Second)}
	onwardSign    = sign(0x17685C, paint.Line(39, 55, 50, 43, 61, 55))
	overboardSign = sign(0xB0342C, paint.Line(42, 42, 58, 58).And(paint.Line(58, 42, 42, 58)))
	ripple        = art.Sprite(100, 100, func(p *paint.Picture) {
		p.Stroke(paint.Circle(50, 50, 47), art.Paper, 3)
		p.Stroke(paint.Circle(50, 50, 34), art.Paper.Fade(0.7), 2.2)
	})
)

// pebble is a speckled white one or a black one with a vein of quartz.
func pebble(player game.Player) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		color := art.ChessColor(player)
		shape := paint.SVG("M13 52 C12 32 31 16 53 16 C74 16 88 31 87 50 C86 70 70 82 49 82 C28 82 14 70 13 52 Z")
		if player == game.Second {
			shape = paint.SVG("M13 58 C10 42 28 17 48 15 C67 13 86 36 87 56 C88 74 68 82 49 82 C30 82 16 74 13 58 Z")
		}
		art.Shadow(p, shape.Shift(0, 2), 4)
		p.Fill(shape, color.Darker(0.15))
		p.Inside(shape, func() {
			p.Fill(shape.Shift(-3, -7), color.Lighter(0.07))
			if player == game.Second {
				p.Stroke(paint.SVG("M22 80 C40 70 62 52 74 20"), 0xB9B0A6, 3.4)
				p.Stroke(paint.SVG("M40 84 C56 72 72 56 81 32"), 0x8A817A, 1.4)
				return
			}
			for i, at := range [...]paint.Point{{X: 62, Y: 58}, {X: 70, Y: 48}, {X: 52, Y: 66}, {X: 58, Y: 47}, {X: 40, Y: 62}, {X: 69, Y: 61}} {
				p.Fill(paint.Circle(at.X, at.Y, 2-0.2*float64(i)), color.Darker(0.3))
			}
		})
		p.Stroke(paint.SVG("M26 44 Q31 31 44 27"), color.Lighter(0.3+0.6*float64(game.Second-player)), 3.5)
		p.Pen = 2.2
		p.Outlined(shape, paint.Clear, color.Outline())
	})
}

// sign is a badge for a pebble of the line that is about to be pushed north.
func sign(color paint.Color, figure paint.Path) *paint.Picture {
	return art.Sprite(100, 100, func(p *paint.Picture) {
		p.Outlined(paint.Circle(50, 50, 19), color, paint.White)
		p.Stroke(figure, paint.White, 5)
	})
}

// drawSinking draws a pebble that has gone the fraction t of its way under the water.
func drawSinking(c paint.Canvas, piece *paint.Picture, area paint.Rect, t float64) {
	const steps = 12 // sizes, each of which is a bitmap
	grown := math.Round(t*steps) / steps
	c.Fade(base.Phase(t, 0.1, 0.3)*(1-t)).Draw(ripple, area.Scale(0.6+0.6*grown))
	c.Fade(1-base.Phase(t, 0.25, 0.8)).Draw(piece, area.Scale(1-0.6*grown))
}

// slabInWater is the backdrop: a slab of stone that stands in a lily pond.
func slabInWater(field paint.Rect, size int) *paint.Picture {
	return art.Scenery(board.Side, board.Side, func(p *paint.Picture) {
		art.Wash(p, paint.R(0, 0, board.Side, board.Side), water.Lighter(0.18), water.Darker(0.1))
		top := field.Inset(-slabMargin)
		foot := paint.R(top.X, top.Y+slabHeight/2, top.W, top.H+slabHeight/2)
		p.Fill(foot.Inset(-9).Shift(paint.Pt(0, 6)).Rounded(28), water.Darker(0.4).Fade(0.3))
		p.Stroke(foot.Inset(-20).Rounded(38), art.Paper.Fade(0.28), 2.5)
		p.Stroke(foot.Inset(-38).Rounded(56), art.Paper.Fade(0.14), 2)
		lilies(p, field.X)
		p.Solid(foot.Rounded(18), stone.Darker(0.32))
		for x := top.X + 46; x < top.Right()-20; x += 67 {
			p.Stroke(paint.Line(x, top.Bottom(), x-3, foot.Bottom()-3), stone.Darker(0.5), 1.6)
		}
		p.Solid(top.Rounded(18), stone.Darker(0.14))
		flagstones(p, field, size)
	})
}

func flagstones(p *paint.Picture, field paint.Rect, size int) {
	random, side := game.NewRandom(uint64(size)), field.W/float64(size)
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
	pad := func(x, y, radius, turn float64) {
		leaf := paint.SVG("M0 0 L9.5 -3 C8 -8 4 -10 0 -10 C-6 -10 -10 -5.5 -10 0 C-10 5.5 -6 10 0 10 C5 10 9 7 9.8 2 Z").
			Turn(turn, 0, 0).Scale(radius/10, radius/10).Shift(x, y)
		p.Fill(leaf.Shift(0, 3), water.Darker(0.25))
		p.Fill(leaf, art.Leaf.Lighter(0.12))
		for angle := turn + 60; angle < turn+330; angle += 60 {
			tip := paint.Polar(radius*0.72, angle)
			p.Stroke(paint.Line(x, y, x+tip.X, y+tip.Y), art.Leaf.Lighter(0.35), 1.4)
		}
	}
	near, far := rim*0.46, board.Side-rim*0.46
	pad(near, near, rim*0.36, 30)
	pad(far+rim*0.1, near-rim*0.08, rim*0.24, 140)
	pad(far-rim*0.28, near+rim*0.06, rim*0.13, 260)
	pad(near-rim*0.06, far+rim*0.08, rim*0.26, 300)
	pad(far, far+rim*0.04, rim*0.36, 200)
	for _, at := range [...]paint.Point{{X: near - 3, Y: near - 3}, {X: far + 3, Y: far + 5}} {
		for angle := 0.0; angle < 360; angle += 45 {
			p.Fill(paint.Ellipse(at.X+rim*0.12, at.Y, rim*0.11, rim*0.052).Turn(angle, at.X, at.Y), paint.Color(0xF3B9C6).Lighter(math.Mod(angle, 90)/90))
		}
		p.Fill(paint.Circle(at.X, at.Y, rim*0.055), art.Amber)
	}
}

// drawNames writes the columns' letters and the rows' numbers in the corners of the outer squares.
func (s *pond) drawNames(c paint.Canvas) {
	font, ink := fonts.Font{Role: fonts.Medium, Size: 14}, stone.Darker(0.62)
	for i := range s.Grid.Width {
		c.Caption(string(rune('a'+i)), font, ink, paint.Around(s.Cell(i, 0).At(1, 1).Add(paint.Pt(-12, -13)), 18, 18))
		c.Caption(strconv.Itoa(i+1), font, ink, paint.Around(s.Cell(0, i).At(0, 0).Add(paint.Pt(12, 13)), 18, 18))
	}
}
