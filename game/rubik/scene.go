package rubik

import (
	"math"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// rubikScene shows the board of stickers. The squares are spots, and so is an arrow at each end of each line.
type rubikScene struct {
	board.Scene[position]
	swipe base.Swipe
	// loose is the line that was dragged last, which glides into its track when let go.
	loose shift
}

func newScene(host scene.Host) scene.Scene {
	s := &rubikScene{Scene: board.New[position](host, margin)}
	s.SpotRadius = 14
	s.AreasOf = s.areasOf
	return s
}

func (s *rubikScene) Show(view scene.View) {
	s.Scene.Show(view)
	s.Grid = s.Position.grid
	var arrows []paint.Rect
	for _, move := range s.Position.Moves(nil) {
		arrows = append(arrows, s.arrowArea(shiftOf(move)))
		s.bind(shiftOf(move))
	}
	s.SetGrid(s.Grid, arrows...)
	_, last := s.Previous()
	if last != rules.None {
		s.MarkLast(s.arrow(shiftOf(last)))
	}
}

// bind makes a shift of a click on its arrow, and of picking a sticker and then the spot ahead of it.
func (s *rubikScene) bind(line shift) {
	ahead := s.arrow(line)
	s.Bind(line.move(), ahead)
	// The arrow must also work while a sticker of some other line is picked.
	s.OnTap(ahead, func() { s.Submit(line.move()) })
	for place := range s.Grid.Width {
		spot := base.Spot(line.square(s.Grid, place))
		s.Bind(line.move(), spot, ahead)
		ahead = spot
	}
}

// arrow is the spot of a shift's arrow. The arrows follow the squares, in the order of the moves.
func (s *rubikScene) arrow(line shift) base.Spot {
	return base.Spot(int(s.Grid.Count()) + int(line.direction)*s.Grid.Width + line.index)
}

func (s *rubikScene) arrowArea(line shift) paint.Rect {
	front := s.Square(line.square(s.Grid, 0))
	outward := base.Toward(line.direction).Mul(front.W/2 + arrowReach)
	return paint.Around(front.Center().Add(outward), arrowSide, arrowSide)
}

// areasOf finds a line by its name, the stickers of a colour, or a square. A square is where
// a sticker is to go, and gets a smaller frame, so that the two can be told apart.
func (s *rubikScene) areasOf(mark string) []paint.Rect {
	const destinationScale = 0.66
	for _, move := range s.Position.Moves(nil) {
		if mark == shiftOf(move).lineName() {
			return []paint.Rect{s.lineArea(shiftOf(move))}
		}
	}
	var areas []paint.Rect
	for square := range s.Grid.Count() {
		switch mark {
		case s.Position.colors[square].mark():
			areas = append(areas, s.Square(square))
		case s.Grid.Name(square):
			areas = append(areas, s.Square(square).Scale(destinationScale))
		}
	}
	return areas
}

// lineArea is the area of a shift's row or column.
func (s *rubikScene) lineArea(line shift) paint.Rect {
	front := s.Square(line.square(s.Grid, 0))
	back := s.Square(line.square(s.Grid, s.Grid.Width-1))
	way := back.Center().Sub(front.Center())
	return paint.Around(front.Center().Add(way.Mul(0.5)), front.W+math.Abs(way.X), front.H+math.Abs(way.Y))
}

func (s *rubikScene) Prompt() game.Message {
	if s.Selected() != base.NoSpot {
		return game.Say("rubik.pickWay")
	}
	return game.Say("rubik.pick")
}

func (s *rubikScene) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("rubik.plainLines"), Value: base.OutOf(s.Position.plainLines(), s.Grid.Width)}}
}
