// Package board is the base scene of the games that are played on a square grid.
package board

import (
	"parlour/fonts"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// Side is the width and height of a board's stage.
const Side = 640

// Scene is a base.Scene with a spot for each square, numbered as the squares are.
type Scene[P any] struct {
	base.Scene[P]
	// Grid is the board's shape, as SetGrid last gave it.
	Grid grid.Grid
	// Field is the part of the stage that the squares cover.
	Field paint.Rect

	turned bool // the board is seen from the far side, so a1 is at the top right
}

// New returns a base whose squares lie within a margin of the stage's edge.
func New[P any](host scene.Host, margin float64) Scene[P] {
	s := Scene[P]{
		Scene: base.New[P](host, Side, Side),
		Field: paint.R(0, 0, Side, Side).Inset(margin),
	}
	s.SpotRadius = 6
	return s
}

// SetGrid lays out the squares. Any extra spots follow them, from Spot(g.Count()) on.
func (s *Scene[P]) SetGrid(g grid.Grid, extra ...paint.Rect) {
	s.Grid = g
	areas := make([]paint.Rect, g.Count(), int(g.Count())+len(extra))
	for square := range g.Count() {
		areas[square] = s.Square(square)
	}
	s.SetSpots(append(areas, extra...))
}

// Arrange is SetGrid for a board that can be turned round. Only the squares change places, so pieces and
// lettering stay upright. It reports whether anything changed, and so whether a backdrop must be painted anew.
func (s *Scene[P]) Arrange(g grid.Grid, turned bool) (changed bool) {
	if g == s.Grid && turned == s.turned {
		return false
	}
	s.turned = turned
	s.SetGrid(g)
	return true
}

// OnStage returns the way that a direction of the board runs on the stage. It also serves the other way round.
func (s *Scene[P]) OnStage(d grid.Direction) grid.Direction {
	if s.turned {
		return d.Opposite()
	}
	return d
}

// Cell is the area of column x and row y, which may lie off the board.
func (s *Scene[P]) Cell(x, y int) paint.Rect {
	if s.turned {
		x = s.Grid.Width - 1 - x
		y = s.Grid.Height - 1 - y
	}
	width := s.Field.W / float64(s.Grid.Width)
	height := s.Field.H / float64(s.Grid.Height)
	left := s.Field.X + width*float64(x)
	top := s.Field.Bottom() - height*float64(y+1)
	return paint.R(left, top, width, height)
}

// Square is the area of a square.
func (s *Scene[P]) Square(square grid.Square) paint.Rect { return s.Cell(s.Grid.XY(square)) }

// PieceArea is the area of a square, moved as its piece is dragged or nudged.
func (s *Scene[P]) PieceArea(square grid.Square) paint.Rect {
	return s.Square(square).Shift(s.Offset(base.Spot(square)))
}

// DrawPieces draws the picture, if any, that piece gives for each square, from
// the top row down and with a dragged piece in front.
func (s *Scene[P]) DrawPieces(c paint.Canvas, piece func(grid.Square) *paint.Picture) {
	draw := func(square grid.Square) {
		picture := piece(square)
		if picture != nil {
			c.Draw(picture, s.PieceArea(square))
		}
	}
	dragged, _ := s.Dragged()
	last := s.Grid.Count() - 1
	for i := range s.Grid.Count() {
		square := last - i
		if s.turned {
			square = i
		}
		if base.Spot(square) != dragged {
			draw(square)
		}
	}
	if dragged != base.NoSpot && grid.Square(dragged) < s.Grid.Count() {
		draw(grid.Square(dragged))
	}
}

// Chessboard returns a wooden frame round chequered squares, as a backdrop.
func (s *Scene[P]) Chessboard(light, dark paint.Color) *paint.Picture {
	return art.Sprite(Side, Side, func(p *paint.Picture) {
		art.Frame(p, paint.R(0, 0, Side, Side), s.Field, art.Walnut)
		p.Fill(s.Field.Rounded(0), light)
		for square := range s.Grid.Count() {
			x, y := s.Grid.XY(square)
			isDark := (x+y)%2 == 0
			color := light
			if isDark {
				color = dark
			}
			art.Veneer(p, s.Square(square), color, isDark)
		}
	})
}

// DrawCoordinates writes the columns' letters and the rows' numbers in the margin.
func (s *Scene[P]) DrawCoordinates(c paint.Canvas, ink paint.Color) {
	const reach = 36 // in a wider margin they keep close to the squares
	font := fonts.Font{Role: fonts.Medium, Size: 15}
	margin := min(s.Field.X, reach)
	for x := range s.Grid.Width {
		below := paint.Pt(s.Cell(x, 0).Center().X, s.Field.Bottom()+margin/2)
		c.Caption(grid.ColumnName(x), font, ink, paint.Around(below, margin, margin))
	}
	for y := range s.Grid.Height {
		beside := paint.Pt(s.Field.X-margin/2, s.Cell(0, y).Center().Y)
		c.Caption(grid.RowName(y), font, ink, paint.Around(beside, margin, margin))
	}
}
