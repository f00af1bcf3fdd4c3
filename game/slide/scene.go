package slide

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// slideScene shows the tray of tiles. Each cell is a spot, and each tile glides on its own.
type slideScene struct {
	base.Scene[position]
	swipe base.Swipe
}

func newScene(host scene.Host) scene.Scene {
	s := &slideScene{Scene: base.New[position](host, side, side)}
	s.NothingToPick = "slide.gap"
	s.NoCursor = true
	s.SpotRadius = 14
	s.AreasOf = s.areasOf
	return s
}

// Show binds the tiles beside the gap to their moves. A click on any other tile may be several moves, or none.
func (s *slideScene) Show(view scene.View) {
	s.Scene.Show(view)
	var areas []paint.Rect
	for cell, t := range s.Position.cells() {
		areas = append(areas, cellArea(cell, s.Position.size))
		if s.Position.besideGap(cell) {
			s.Bind(rules.Move(t), base.Spot(cell))
		} else if t != noTile {
			s.OnTap(base.Spot(cell), func() { s.slideRun(cell) })
		}
	}
	s.SetSpots(areas)
}

// areasOf finds a tile by its number, or a cell by its square's name. A cell is where
// a tile is to go, and gets a smaller frame, so that the two can be told apart.
func (s *slideScene) areasOf(mark string) []paint.Rect {
	const destinationScale = 0.66
	p := &s.Position
	t, isTile := parseTile(mark, p.size)
	if isTile {
		cell := p.cellOf(t)
		area := s.Area(base.Spot(cell))
		return []paint.Rect{paint.Around(s.Glide(int(t), area.Center()), area.W, area.H)}
	}
	square, isSquare := p.grid().Parse(mark)
	if isSquare {
		return []paint.Rect{s.Area(base.Spot(p.cellAt(square))).Scale(destinationScale)}
	}
	return nil
}

func (s *slideScene) Prompt() game.Message { return game.Say("slide.pick") }

func (s *slideScene) Facts() []scene.Fact {
	cells := s.Position.cells()
	placed := 0
	for cell, t := range cells {
		if t.home() == cell {
			placed++
		}
	}
	return []scene.Fact{{Label: game.Say("slide.placed"), Value: base.OutOf(placed, len(cells)-1)}}
}

// runTo lists the cells whose tiles slide when a spot is clicked: from the one
// beside the gap to the spot's own. It is empty unless the spot is in line with the gap.
func (s *slideScene) runTo(spot base.Spot) []int {
	p := &s.Position
	last := int(spot)
	inLine := p.row(last) == p.row(p.gap) || p.column(last) == p.column(p.gap)
	if spot == base.NoSpot || last == p.gap || !inLine {
		return nil
	}
	length := p.apart(last, p.gap)
	stride := (last - p.gap) / length
	run := make([]int, length)
	for i := range run {
		run[i] = p.gap + (i+1)*stride
	}
	return run
}

// wayOf is the way on the stage that each tile of a run would slide.
func (s *slideScene) wayOf(run []int) paint.Point {
	return s.center(s.Position.gap).Sub(s.center(run[0]))
}

// center is the middle of a cell.
func (s *slideScene) center(cell int) paint.Point { return s.Area(base.Spot(cell)).Center() }
