package breakthrough

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/board"
	"parlour/widget/paint"
)

const (
	lightSquare paint.Color = 0xEBD3A4
	darkSquare  paint.Color = 0xC0915C
	goalColor   paint.Color = 0x3F9C8C
)

var pawns = [...]*paint.Picture{game.First: pawn(game.First), game.Second: pawn(game.Second)}

// pawn is a chess pawn of turned wood, shaded on its right.
func pawn(player game.Player) *paint.Picture {
	color := art.ChessColor(player)
	shade := paint.Color(0xE3D0A8)
	if player == game.Second {
		shade = 0x5E534E
	}
	return art.Sprite(100, 100, func(p *paint.Picture) {
		part := func(shape paint.Path, shadeWidth float64) {
			p.Fill(shape, shade)
			p.Inside(shape, func() { p.Fill(shape.Shift(-shadeWidth, 0), color) })
			p.Outlined(shape, paint.Clear, color.Outline())
		}
		stem := paint.SVG("M43 44 C43 58 40 67 30 75 H70 C60 67 57 58 57 44 Z")
		foot := paint.SVG("M26 89 Q23 89 23 86 C23 77 28 73 35 73 H65 C72 73 77 77 77 86 Q77 89 74 89 Z")
		head := paint.Circle(50, 26, 15)
		collar := paint.Box(33, 38, 34, 9, 4.5)

		art.Footing(p, 51, 88, 32)
		p.Pen = 2.8
		part(stem, 6)
		part(foot, 9)
		part(head, 6)
		part(collar, 6)
	})
}

// boardWithGoals is the chessboard, with each goal row tinted and edged by a chequered finishing line.
func (s *breakthroughScene) boardWithGoals() *paint.Picture {
	return art.Sprite(board.Side, board.Side, func(p *paint.Picture) {
		p.Place(s.Chessboard(lightSquare, darkSquare), s.Frame())
		top, _ := s.Field.CutTop(s.Cell(0, 0).H)
		bottom, _ := s.Field.CutBottom(top.H)
		p.Fill(top.Rounded(0).And(bottom.Rounded(0)), goalColor.Fade(0.42))
		finishingLine(p, s.Field, top.Bottom())
		finishingLine(p, s.Field, bottom.Y)
	})
}

// finishingLine paints a chequered strip across the field at height y.
func finishingLine(p *paint.Picture, field paint.Rect, y float64) {
	const (
		height = 7.0
		checks = 81
	)
	top := y - height/2
	width := field.W / checks
	var dark paint.Path
	for x := field.X; x < field.Right()-1; x += 2 * width {
		dark = dark.And(paint.Box(x, top, width, height, 0))
	}
	p.Fill(paint.Box(field.X, top, field.W, height, 0), art.Paper)
	p.Fill(dark, goalColor.Darker(0.55))
}

// rays shine behind the pawn that has won.
var rays = art.Sprite(140, 140, func(p *paint.Picture) { p.Solid(paint.Star(70, 70, 66, 46, 12), art.Amber) })
