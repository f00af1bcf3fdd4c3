package ferry

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// DrawCrossButton paints the button that orders a crossing, with an arrow turned clockwise from the right.
func (s *Scene[P]) DrawCrossButton(c paint.Canvas, degrees float64, label game.Message) {
	if !s.Interactive() || s.journey.Result() != game.Playing {
		return
	}
	face := art.Maple
	if s.Load().Size() > 0 {
		face = art.Amber
	}
	area := s.DrawButton(c, button, face, arrow.Turned(degrees), label)
	drawDigit(c, s.journey.Kinds(), paint.R(area.X+6, area.Y+5, 18, 20))
}

var arrow = art.Sprite(48, 48, func(p *paint.Picture) {
	shape := paint.Polygon(7, 20, 25, 20, 25, 10, 41, 24, 25, 38, 25, 28, 7, 28)
	p.Pen = 4
	p.Outlined(shape, art.Oak.Outline(), art.Oak.Outline())
})
