package queens

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// queensScene shows the board, and the case of queens beside it. Each square is a spot.
type queensScene struct {
	board.Scene[position]
	backdrop *paint.Picture
	grip     grip
}

// margin is the width of the board's frame.
const margin = 32

func newScene(host scene.Host) scene.Scene {
	s := &queensScene{Scene: board.New[position](host, margin)}
	s.Size.X = base.Width
	s.AreasOf = s.areasOf
	return s
}

func (s *queensScene) Show(view scene.View) {
	before := s.Position
	s.Scene.Show(view)
	if s.Position != before {
		s.grip.holding = false // an undo may have taken her away
	}
	if s.Grid != s.Position.grid {
		s.SetGrid(s.Position.grid)
		s.backdrop = backdrop(s.Chessboard(lightSquare, darkSquare), s.Grid.Width)
	}
	for square := range s.Grid.Count() {
		s.Bind(rules.Move(square), base.Spot(square))
	}
	_, last := s.Previous()
	if last != rules.None {
		s.MarkLast(base.Spot(last))
	}
}

// areasOf finds a square by its name, or a whole row by its number.
func (s *queensScene) areasOf(mark string) []paint.Rect {
	square, isSquare := s.Grid.Parse(mark)
	if isSquare {
		return []paint.Rect{s.Square(square)}
	}
	for y := range s.Grid.Height {
		if mark == grid.RowName(y) {
			row := s.Cell(0, y)
			row.W = s.Field.W
			return []paint.Rect{row}
		}
	}
	return nil
}

func (s *queensScene) Prompt() game.Message {
	if len(s.Position.freeSquares()) == 0 {
		return game.Say("queens.stuck")
	}
	return game.Say("queens.pick")
}

func (s *queensScene) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("queens.placed"), Value: base.OutOf(s.Position.count, s.Grid.Width)}}
}
