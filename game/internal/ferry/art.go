package ferry

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// A figure is drawn in a frame of this size, standing on the middle of its lower edge.
const (
	FigureWidth  = 80
	FigureHeight = 128
)

// Skin is the same few tones for every kind of figure, so that no kind has a colour of its own.
func Skin(number int) paint.Color {
	return [...]paint.Color{0xF7D2B0, 0xEDBB90, 0xFADCC3, 0xE2AB7E, 0xF3C7A2}[number]
}

// Face paints a round head about x, y, with eyes, cheeks and a nose. The mouth is the caller's.
func Face(p *paint.Picture, x, y float64, skin paint.Color) {
	line := skin.Mix(art.Walnut, 0.85)
	p.Outlined(paint.Circle(x-16.5, y+2, 3.6).And(paint.Circle(x+16.5, y+2, 3.6)), skin, line)
	p.Outlined(paint.Ellipse(x, y, 16.5, 16), skin, line)
	for _, side := range [...]float64{-1, 1} {
		p.Fill(paint.Ellipse(x+10*side, y+5.5, 3.6, 2.6), art.Red.Fade(0.3))
		p.Fill(paint.Ellipse(x+6.4*side, y, 2.1, 2.7), art.Ink)
		p.Fill(paint.Circle(x+6.4*side+0.7, y-1, 0.8), paint.White)
	}
	p.Fill(paint.Ellipse(x, y+4, 2.6, 2), skin.Mix(art.Red, 0.35))
}

// Smile paints a closed, contented mouth on a Face about x, y.
func Smile(p *paint.Picture, x, y float64) {
	p.Stroke(paint.SVG("M-4 8.5 Q0 12 4 8.5").Shift(x, y), art.Walnut.Darker(0.3), 1.6)
}

// Spectacles paints round glasses on a Face about x, y.
func Spectacles(p *paint.Picture, x, y float64) {
	p.Stroke(paint.Circle(x-6.6, y, 5.2).And(paint.Circle(x+6.6, y, 5.2), paint.Line(x-1.4, y-1, x+1.4, y-1)), art.Ink, 1.3)
}

var lastRing = art.Sprite(80, 26, func(p *paint.Picture) {
	p.Pen = 1.5
	p.Outlined(paint.Ellipse(40, 13, 37, 11), base.LastColor.Fade(0.75), art.Amber.Darker(0.3))
})

// DrawMarks also rings the feet of those who crossed last.
func (s *Scene[P]) DrawMarks(c paint.Canvas) {
	s.Scene.DrawMarks(c)
	_, last := s.Previous()
	if last == rules.None || s.progress() < 1 {
		return
	}
	// After an undo or a jump the figures that moved are not the last load, so any of its kinds stand for it.
	load := crossing.Load(last)
	marked := map[Figure]bool{nobody: true}
	for _, f := range slices.Concat(s.crossed, s.figures) {
		if marked[f] || s.sides[f] != s.journey.Side || load[f.Kind()] == 0 {
			continue
		}
		marked[f] = true
		load[f.Kind()]--
		area := s.Area(base.Spot(f))
		if !s.seated(f) {
			c.Draw(lastRing, paint.Around(area.At(0.5, 0.95), area.W, area.W*26/80))
		}
	}
}

// DrawControl paints the button that orders a crossing, with an arrow turned clockwise from the right.
func (s *Scene[P]) DrawControl(c paint.Canvas, degrees float64, label game.Message) {
	if !s.Interactive() || s.journey.Result() != game.Playing {
		return
	}
	face := art.Maple
	if s.Load().Size() > 0 {
		face = art.Amber
	}
	s.DrawButton(c, control, face, arrow.Turned(degrees), label)
}

var arrow = art.Sprite(48, 48, func(p *paint.Picture) {
	p.Pen = 4
	p.Outlined(paint.Polygon(7, 20, 25, 20, 25, 10, 41, 24, 25, 38, 25, 28, 7, 28), art.Oak.Outline(), art.Oak.Outline())
})
