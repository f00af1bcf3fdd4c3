package board

import "parlour/widget/paint"

// SquareAreas is the AreasOf of a game whose marks are the names of squares. It follows the board when that is turned.
func (s *Scene[P]) SquareAreas(mark string) []paint.Rect {
	square, onBoard := s.Grid.Parse(mark)
	if !onBoard {
		return nil
	}
	return []paint.Rect{s.Square(square)}
}
