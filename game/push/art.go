package push

import (
	"math"

	"parlour/fonts"
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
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

// speckles are where the white pebble has its spots, the largest first.
var speckles = [...]paint.Point{
	{X: 62, Y: 58}, {X: 70, Y: 48}, {X: 52, Y: 66}, {X: 58, Y: 47}, {X: 40, Y: 62}, {X: 69, Y: 61},
}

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
			for i, at := range speckles {
				p.Fill(paint.Circle(at.X, at.Y, 2-0.2*float64(i)), color.Darker(0.3))
			}
		})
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

// drawCoordinates writes the columns' letters and the rows' numbers in the corners of the outer squares.
func (s *pushScene) drawCoordinates(c paint.Canvas) {
	font := fonts.Font{Role: fonts.Medium, Size: 14}
	ink := stone.Darker(0.62)
	for i := range s.Grid.Width {
		c.Caption(grid.ColumnName(i), font, ink, paint.Around(s.Cell(i, 0).At(1, 1).Add(paint.Pt(-12, -13)), 18, 18))
		c.Caption(grid.RowName(i), font, ink, paint.Around(s.Cell(0, i).At(0, 0).Add(paint.Pt(12, 13)), 18, 18))
	}
}
