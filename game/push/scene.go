package push

import (
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	rimDepth = 0.88 // of the water round the slab, in squares
	fallTime = 620 * time.Millisecond
	// slideShare is the part of fallTime that passes before the pebble drops.
	slideShare = float64(base.GlideTime) / float64(fallTime)
)

// pushScene shows the slab in a pond. Each square is a spot, and so is the water beyond each square of an edge.
type pushScene struct {
	board.Movers[position]
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &pushScene{}
	s.Scene = board.New[position](host, 0)
	s.AskPiece = "push.pickPebble"
	s.AskTarget = "push.pickWay"
	s.NothingToPick = "push.notYours"
	s.NoSuchTarget = "push.notBeside"
	s.SpotRadius = 12
	s.AreasOf = s.SquareAreas
	s.Reach = func(grid.Square, grid.Direction) int { return 1 }
	return s
}

func (s *pushScene) Show(view scene.View) {
	s.Movers.Show(view)
	p := &s.Position
	if p.shape.Grid != s.Grid {
		s.layOut(p.shape.Grid)
	}
	for _, move := range p.Moves(nil) {
		from, _ := rules.SplitHeading(move)
		s.Bind(move, base.Spot(from), s.target(move))
	}
	if _, last := s.Previous(); last != rules.None {
		from, d := rules.SplitHeading(last)
		if p.shape.Edge[d].Has(from) { // the pebble went straight into the water
			s.MarkLast(base.Spot(from))
		} else {
			s.MarkLast(base.Spot(from), s.target(last))
		}
	}
	if s.Cue() == scene.CaptureCue {
		s.SetPace(fallTime)
	}
}

// layOut fits the slab into the pond, and makes a spot of the water beside each outer square.
func (s *pushScene) layOut(squares grid.Grid) {
	size := float64(squares.Width)
	s.Grid = squares
	s.Field = s.Frame().Scale(size / (size + 2*rimDepth))
	rim := make([]paint.Rect, len(grid.Directions)*squares.Width)
	for _, d := range grid.Directions {
		for edge := s.Position.shape.Edge[d]; edge != 0; edge = edge.Rest() {
			square := edge.First()
			spot := s.target(rules.Heading(square, d))
			rim[spot-base.Spot(squares.Count())] = s.waterBeyond(square, d)
		}
	}
	s.SetGrid(squares, rim...)
	s.backdrop = slabInWater(s.Field, squares.Width)
}

// waterBeyond is the area between an outer square and the edge of the stage.
func (s *pushScene) waterBeyond(square grid.Square, d grid.Direction) paint.Rect {
	area := s.Square(square)
	depth := s.Field.X - slabMargin - 4
	way := base.Toward(d)
	middle := area.Center().Add(way.Mul(area.W/2 + slabMargin + depth/2))
	if way.X != 0 {
		return paint.Around(middle, depth, area.W)
	}
	return paint.Around(middle, area.W, depth)
}

// target is the spot that a move pushes its pebble onto. The water's spots follow the squares, an edge at a time.
func (s *pushScene) target(move rules.Move) base.Spot {
	from, d := rules.SplitHeading(move)
	if next, inside := s.Grid.Step(from, d); inside {
		return base.Spot(next)
	}
	x, y := s.Grid.XY(from)
	along := x
	if d == grid.East || d == grid.West {
		along = y
	}
	edgeStart := int(s.Grid.Count()) + int(d)*s.Grid.Width
	return base.Spot(edgeStart + along)
}

func (s *pushScene) Facts() []scene.Fact {
	left := base.OutOf((s.Position.movesLeft+1)/2, rounds(s.Grid.Width))
	return append(s.Movers.Facts(), scene.Fact{Label: game.Say("push.roundsLeft"), Value: left})
}

func (s *pushScene) Cue() scene.Cue {
	before, last := s.Previous()
	return base.CaptureIf(last != rules.None && before.falling(last) != 0)
}
