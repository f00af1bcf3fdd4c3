package slide

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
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
	s.SpotRadius = 14
	return s
}

func (s *slideScene) Show(view scene.View) {
	s.Scene.Show(view)
	var areas []paint.Rect
	for cell, t := range s.Position.cells() {
		areas = append(areas, cellArea(cell, s.Position.size))
		if t != noTile {
			s.Bind(rules.Move(t), base.Spot(cell))
		}
	}
	s.SetSpots(areas)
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

func (s *slideScene) HandlePointer(e widget.PointerEvent) bool {
	return s.Follow(&s.swipe, maxCells, e, func() {
		const enough = 0.25 // of the way to the gap
		cell := int(s.swipe.From)
		if !s.Position.besideGap(cell) || s.pulled() > enough {
			s.Tap(s.swipe.From)
		}
	})
}

// center is the middle of a cell.
func (s *slideScene) center(cell int) paint.Point { return s.Area(base.Spot(cell)).Center() }

// pulled is how much of the way to the gap the swiped tile has gone.
func (s *slideScene) pulled() float64 {
	cell := int(s.swipe.From)
	gap := s.Position.gap
	if !s.Position.besideGap(cell) {
		return 0
	}
	way := s.center(gap).Sub(s.center(cell))
	pull := s.swipe.Offset()
	return base.Phase(way.Dot(pull), 0, way.Dot(way))
}

func (s *slideScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, frame)
	p := &s.Position
	move := s.Preview()
	if move == rules.None {
		move = s.Hint()
	}
	if move != rules.None {
		way := s.center(p.gap).Sub(s.center(p.cellOf(tile(move))))
		c.Draw(chevron.Turned(way.Angle()), s.Area(base.Spot(p.gap)).Scale(0.4))
	}
	for cell, t := range p.cells() {
		if t != noTile {
			s.drawTile(c, t, cell)
		}
	}
}

func (s *slideScene) drawTile(c paint.Canvas, t tile, cell int) {
	p := &s.Position
	spot := base.Spot(cell)
	at := s.center(cell)
	if s.Swiping(s.swipe) && s.swipe.From == spot {
		at = at.Toward(s.center(p.gap), s.pulled())
		s.Put(int(t), at)
	}
	width := s.Area(spot).W
	area := paint.Around(s.Glide(int(t), at), width, width).Shift(s.Offset(spot))
	look := tileLook{
		tile: t,
		hue:  rowHue(p.row(t.home()), p.size),
		home: t.home() == cell,
		lit:  s.Preview() == rules.Move(t),
	}
	c.Draw(look.picture(), area)
	c.Caption(t.String(), art.Figures(0.42*width), look.ink(), area.Shift(paint.Pt(0, -0.04*width)))
	if _, last := s.Previous(); last == rules.Move(t) {
		c.Draw(lastPip, paint.Around(area.At(0.19, 0.19), 0.16*width, 0.16*width))
	}
}
