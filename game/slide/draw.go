package slide

import (
	"slices"

	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

func (s *slideScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, frame)
	run := s.runTo(s.Pointed())
	if s.Swiping(s.swipe) {
		run = s.runTo(s.swipe.From)
	}
	s.drawChevron(c, run)
	for cell, t := range s.Position.cells() {
		if t != noTile {
			s.drawTile(c, cell, run)
		}
	}
}

// drawChevron shows in the gap which way a run would slide or, with no run, which way the hint would.
func (s *slideScene) drawChevron(c paint.Canvas, run []int) {
	if len(run) == 0 && s.Hint() != rules.None {
		run = []int{s.Position.cellOf(tile(s.Hint()))}
	}
	if len(run) > 0 {
		gap := s.Area(base.Spot(s.Position.gap))
		c.Draw(chevron.Turned(s.wayOf(run).Angle()), gap.Scale(0.4))
	}
}

// drawTile draws the tile in a cell. One of the run that the player points at is lit, and goes with a drag.
func (s *slideScene) drawTile(c paint.Canvas, cell int, run []int) {
	p := &s.Position
	t := p.tiles[cell]
	inRun := slices.Contains(run, cell)

	place := s.center(cell)
	if inRun && s.Swiping(s.swipe) {
		place = place.Add(s.wayOf(run).Mul(s.pulled(run)))
		s.Put(int(t), place)
	}
	width := s.Area(base.Spot(cell)).W
	area := paint.Around(s.Glide(int(t), place), width, width).Shift(s.Offset(base.Spot(cell)))

	look := tileLook{tile: t, hue: rowHue(p.row(t.home()), p.size), home: t.home() == cell, lit: inRun}
	face := area.Shift(paint.Pt(0, -0.04*width))
	c.Draw(look.picture(), area)
	c.Caption(t.String(), art.Figures(0.42*width), look.ink(), face)
	_, last := s.Previous()
	if last == rules.Move(t) {
		c.Draw(lastPip, paint.Around(area.At(0.19, 0.19), 0.16*width, 0.16*width))
	}
}
