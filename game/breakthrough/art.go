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

func pawn(player game.Player) *paint.Picture {
	color := art.ChessColor(player)
	flank := [...]paint.Color{game.First: 0xE3D0A8, game.Second: 0x5E534E}[player]
	return art.Sprite(100, 100, func(p *paint.Picture) {
		art.Footing(p, 51, 88, 32)
		p.Pen = 2.8
		for _, part := range [...]struct {
			shape paint.Path
			width float64 // of the turned wood's flank
		}{
			{paint.SVG("M43 44 C43 58 40 67 30 75 H70 C60 67 57 58 57 44 Z"), 6},
			{paint.SVG("M26 89 Q23 89 23 86 C23 77 28 73 35 73 H65 C72 73 77 77 77 86 Q77 89 74 89 Z"), 9},
			{paint.Circle(50, 26, 15), 6},
			{paint.Box(33, 38, 34, 9, 4.5), 6},
		} {
			p.Fill(part.shape, flank)
			p.Inside(part.shape, func() { p.Fill(part.shape.Shift(-part.width, 0), color) })
			p.Outlined(part.shape, paint.Clear, color.Outline())
		}
	})
}

// boardWithGoals is the chessboard, with each goal row tinted and edged by a chequered finishing line.
func (s *race) boardWithGoals() *paint.Picture {
	const check = 7
	return art.Sprite(board.Side, board.Side, func(p *paint.Picture) {
		p.Place(s.Chessboard(lightSquare, darkSquare), s.Frame())
		top, _ := s.Field.CutTop(s.Cell(0, 0).H)
		bottom, _ := s.Field.CutBottom(top.H)
		p.Fill(top.Rounded(0).And(bottom.Rounded(0)), goalColor.Fade(0.42))
		for _, y := range [...]float64{top.Bottom(), bottom.Y} {
			p.Fill(paint.Box(s.Field.X, y-check/2.0, s.Field.W, check, 0), art.Paper)
			var dark paint.Path
			for width, x := s.Field.W/81, s.Field.X; x < s.Field.Right()-1; x += 2 * width {
				dark = dark.And(paint.Box(x, y-check/2.0, width, check, 0))
			}
			p.Fill(dark, goalColor.Darker(0.55))
		}
	})
}

// rays shine behind the pawn that has won.
var rays = art.Sprite(140, 140, func(p *paint.Picture) { p.Solid(paint.Star(70, 70, 66, 46, 12), art.Amber) })
