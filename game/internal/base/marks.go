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
	ideaColor paint.Color = 0x7B3FE4
)

// LastColor marks the last move.
const LastColor paint.Color = 0xFFD866

// DrawMarks paints the marks that lie under the pieces: the last move, the
// hover and the selection. A game calls it between its board and its pieces.
func (s *Stage) DrawMarks(c paint.Canvas) {
	for _, spot := range s.last {
		s.drawLast(c, s.markArea(spot))
	}
	pointed := s.Pointed()
	if s.acts(pointed) || s.pickable(pointed) {
		c.Box(s.markArea(pointed), s.SpotRadius, markLight.Fade(0.3))
	}
	if s.Selected() != NoSpot {
		area := s.markArea(s.Selected())
		c.Box(area, s.SpotRadius, pickColor.Fade(0.35))
		c.Border(area, s.SpotRadius, 3.5, pickColor.Darker(0.3))
	}
}

// markArea is a little smaller than its spot, so that the marks of neighbours do not touch.
func (s *Stage) markArea(spot Spot) paint.Rect { return s.Area(spot).Inset(2) }

// drawLast marks one spot of the last move.
func (s *Stage) drawLast(c paint.Canvas, area paint.Rect) {
	if s.RingLast {
		c.Border(area, s.SpotRadius, 5, LastColor.Outline())
		c.Border(area.Inset(1), s.SpotRadius-1, 3, LastColor)
		return
	}
	c.Box(area, s.SpotRadius, LastColor.Fade(0.42))
	c.Border(area, s.SpotRadius, 1.5, LastColor.Outline().Fade(0.5))
}

// DrawOver paints the marks that lie over the pieces: legal targets, the hint and the cursor.
func (s *Stage) DrawOver(c paint.Canvas) {
	c = s.Enter(c)
	s.drawIdea(c)
	s.drawTargets(c)
	s.drawHint(c, s.bindingOf(s.Hint()))
	s.DrawFocus(c)
}

// CoachMarks names the things that the coach is speaking of.
func (s *Stage) CoachMarks() []string {
	if s.view.Reason == nil {
		return nil
	}
	return s.view.Reason.Marks
}

// drawIdea frames each thing that the coach is speaking of with a double line.
func (s *Stage) drawIdea(c paint.Canvas) {
	if s.AreasOf == nil {
		return
	}
	for _, mark := range s.CoachMarks() {
		for _, area := range s.AreasOf(mark) {
			c.Box(area, s.SpotRadius, ideaColor.Fade(0.16))
			c.Border(area, s.SpotRadius, 7, ideaColor)
			c.Border(area.Inset(2.5), max(0, s.SpotRadius-2.5), 2, markLight)
		}
	}
}

// drawTargets puts one dot for each legal move of the selected piece.
func (s *Stage) drawTargets(c paint.Canvas) {
	shown := map[rules.Move]bool{}
	for _, b := range s.bindings {
		if b.startsAt(s.Selected()) && !shown[b.move] && s.Legal(b.move) {
			shown[b.move] = true
			area := s.Area(b.route[1])
			side := min(28, 0.36*min(area.W, area.H))
			c.Draw(targetDot, paint.Around(area.Center(), side, side))
		}
	}
}

// DrawFocus shows that the keys come here: by the cursor or, where there is
// nothing to point at, by a ring round the stage.
func (s *Stage) DrawFocus(c paint.Canvas) {
	switch {
	case !s.FocusShown():
	case s.NoCursor || s.Area(s.cursor).Empty() || s.view.State.Result() != game.Playing:
		s.Theme().DrawFocus(c, s.Frame().Inset(-1), art.Corner+1)
	case s.Active():
		drawCursor(c, s.Area(s.cursor))
	}
}

// drawHint draws an arrow for a route of two spots, and a ring for any other.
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
		inward := paint.Pt(1-2*corner.X, 1-2*corner.Y).Mul(arm)
		bracket := paint.Line(at.X+inward.X, at.Y, at.X, at.Y, at.X, at.Y+inward.Y)
		c.Stroke(bracket, markLight, 8)
		c.Stroke(bracket, markDark, 4)
	}
}

// DrawHintRing points out an area, with a ring and a star.
func DrawHintRing(c paint.Canvas, area paint.Rect, radius float64) {
	c.Border(area.Inset(-1), radius+1, 7, markLight)
	c.Border(area.Inset(0.5), radius, 4, hintColor.Darker(0.15))
	topRight := area.At(1, 0).Add(paint.Pt(-7, 7))
	c.Draw(hintStar, paint.Around(topRight, 30, 30))
}

// DrawHintArrow points from one place to another.
func DrawHintArrow(c paint.Canvas, from, to paint.Point) {
	way := to.Sub(from)
	length := way.Length()
	head := min(30, 0.6*length)
	neck := length - head
	shaft := head / 5  // half of its width
	barb := 0.6 * head // half of the head's width
	rightward := paint.Polygon(0, -shaft, neck, -shaft, neck, -barb, length, 0, neck, barb, neck, shaft, 0, shaft)
	arrow := rightward.Turn(way.Angle(), 0, 0).Shift(from.X, from.Y)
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
