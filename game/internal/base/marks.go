package base

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// Each mark has a shape of its own, and pairs a dark line with a light one so
// that it shows on any ground and in greyscale.
const (
	markDark  paint.Color = 0x14231F
	markLight paint.Color = 0xFFFFFF
	pickColor paint.Color = 0x1E9E86
	hintColor paint.Color = 0xFF7A45
)

// LastColor marks the last move.
const LastColor paint.Color = 0xFFD866

// DrawMarks paints the marks that lie under the pieces: the last move, the
// hover and the selection. A game calls it between its board and its pieces.
func (s *Stage) DrawMarks(c paint.Canvas) {
	for _, spot := range s.last {
		area := s.Area(spot).Inset(2)
		if s.RingLast {
			c.Border(area, s.SpotRadius, 5, LastColor.Outline())
			c.Border(area.Inset(1), s.SpotRadius-1, 3, LastColor)
			continue
		}
		c.Box(area, s.SpotRadius, LastColor.Fade(0.42))
		c.Border(area, s.SpotRadius, 1.5, LastColor.Outline().Fade(0.5))
	}
	spot := s.Pointed()
	if _, bound := s.moveAt(spot); bound || s.pickable(spot) || s.actions[spot] != nil {
		c.Box(s.Area(spot).Inset(2), s.SpotRadius, markLight.Fade(0.3))
	}
	if s.Selected() != NoSpot {
		area := s.Area(s.Selected()).Inset(2)
		c.Box(area, s.SpotRadius, pickColor.Fade(0.35))
		c.Border(area, s.SpotRadius, 3.5, pickColor.Darker(0.3))
	}
}

// DrawOver paints the marks that lie over the pieces: legal targets, the hint and the cursor.
func (s *Stage) DrawOver(c paint.Canvas) {
	c = s.Enter(c)
	shown := map[rules.Move]bool{}
	for _, b := range s.bindings {
		if b.startsAt(s.Selected()) && !shown[b.move] && s.Legal(b.move) {
			shown[b.move] = true
			area := s.Area(b.route[1])
			side := min(28, 0.36*min(area.W, area.H))
			c.Draw(targetDot, paint.Around(area.Center(), side, side))
		}
	}
	s.drawHint(c, s.bindingOf(s.Hint()))
	s.DrawFocus(c)
}

// DrawFocus shows that the keys come here: by the cursor or, where there is nothing to point at, by a ring round the stage.
func (s *Stage) DrawFocus(c paint.Canvas) {
	switch {
	case !s.FocusShown():
	case s.Area(s.cursor).Empty() || s.view.State.Result() != game.Playing:
		s.Theme().DrawFocus(c, s.Frame().Inset(-1), art.Corner+1)
	case s.Active():
		drawCursor(c, s.Area(s.cursor))
	}
}

func (s *Stage) drawHint(c paint.Canvas, hint binding) {
	if len(hint.route) == 2 {
		DrawHintArrow(c, s.Area(hint.route[0]).Center(), s.Area(hint.route[1]).Center())
		return
	}
	for _, spot := range hint.route {
		DrawHintRing(c, s.Area(spot), s.SpotRadius)
	}
}

// drawCursor paints the keyboard's cursor: a bracket at each corner of area.
func drawCursor(c paint.Canvas, area paint.Rect) {
	arm := min(20, 0.3*min(area.W, area.H))
	area = area.Inset(2)
	for _, corner := range art.Corners {
		at := area.At(corner.X, corner.Y)
		dx, dy := arm*(1-2*corner.X), arm*(1-2*corner.Y)
		bracket := paint.Line(at.X+dx, at.Y, at.X, at.Y, at.X, at.Y+dy)
		c.Stroke(bracket, markLight, 8)
		c.Stroke(bracket, markDark, 4)
	}
}

// DrawHintRing points out an area, with a ring and a star.
func DrawHintRing(c paint.Canvas, area paint.Rect, radius float64) {
	c.Border(area.Inset(-1), radius+1, 7, markLight)
	c.Border(area.Inset(0.5), radius, 4, hintColor.Darker(0.15))
	c.Draw(hintStar, paint.Around(area.At(1, 0).Add(paint.Pt(-7, 7)), 30, 30))
}

// DrawHintArrow points from one place to another.
func DrawHintArrow(c paint.Canvas, from, to paint.Point) {
	way := to.Sub(from)
	length := way.Length()
	head := min(30, 0.6*length)
	arrow := paint.Polygon(0, -head/5, length-head, -head/5, length-head, -0.6*head, length, 0,
		length-head, 0.6*head, length-head, head/5, 0, head/5).Turn(way.Angle(), 0, 0).Shift(from.X, from.Y)
	c.Stroke(arrow, markLight, 8)
	c.Fill(arrow, hintColor)
	c.Stroke(arrow, hintColor.Outline(), 2.5)
}

var (
	targetDot = art.Sprite(24, 24, func(p *paint.Picture) {
		p.Fill(paint.Circle(12, 12, 11.5), markLight)
		p.Fill(paint.Circle(12, 12, 8.5), pickColor.Darker(0.35))
	})
	hintStar = art.Sprite(30, 30, func(p *paint.Picture) {
		star := paint.Star(15, 16, 12, 5.6, 5)
		p.Stroke(star, markLight, 5)
		p.Pen = 1.8
		p.Solid(star, hintColor)
	})
)
