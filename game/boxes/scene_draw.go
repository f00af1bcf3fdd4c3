package boxes

import (
	"parlour/fonts"
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

func (s *boxesScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	motion := s.Motion()
	s.drawPencils(c)
	s.drawCoordinates(c)
	s.drawBoxes(c, motion)
	s.DrawMarks(c)
	s.drawLines(c, motion)
	dotSize := 2 * s.pen.width
	for square := range s.Position.dots().Count() {
		c.Draw(dot, paint.Around(s.dotPlace(square), dotSize, dotSize))
	}
}

// drawPencils draws each player's pencil, which glides forward when it is their turn.
func (s *boxesScene) drawPencils(c paint.Canvas) {
	for _, player := range [...]game.Player{game.First, game.Second} {
		toMove := s.Position.turn == player && s.Position.Result() == game.Playing
		area := pencilArea(player, toMove)
		at := s.Glide(int(player), area.Center())
		c.Draw(pencils[player], paint.Around(at, area.W, area.H))
	}
}

// drawLines draws the lines so far, and faintly the one that is pointed at.
func (s *boxesScene) drawLines(c paint.Canvas, motion base.Motion[position]) {
	const (
		strokeEnds     = 0.7 // of the move's time
		previewOpacity = 0.45
	)
	for _, line := range s.lines {
		author := motion.After.author(line)
		if author == game.Nobody {
			continue
		}
		reach := 1.0
		if line == motion.Move {
			reach = base.Ease(base.Phase(motion.T, 0, strokeEnds))
		}
		s.drawLine(c, line, s.pen.strokes[author], reach)
	}
	pointed := s.Preview()
	if pointed != rules.None {
		s.drawLine(c.Fade(previewOpacity), pointed, s.pen.strokes[s.Position.turn], 1)
	}
}

// drawLine draws a stroke along a line, as far as the pen has reached from its first dot.
func (s *boxesScene) drawLine(c paint.Canvas, line rules.Move, stroke strokes, reach float64) {
	x, y := midpoint(s.Position.shape, line)
	area := paint.Around(s.place(x, y), s.pitch, s.pitch).Shift(s.Offset(base.Spot(line)))
	if x%2 == 1 { // a level line
		inked, _ := area.CutLeft(s.pitch * reach)
		c.Clip(inked).Draw(stroke.level, area.InsetXY(0, s.pitch*(1-strokeBreadth)/2))
	} else {
		inked, _ := area.CutBottom(s.pitch * reach)
		c.Clip(inked).Draw(stroke.upright, area.InsetXY(s.pitch*(1-strokeBreadth)/2, 0))
	}
}

// drawBoxes stamps the boxes that are closed. A new stamp shrinks as it comes down on the page.
func (s *boxesScene) drawBoxes(c paint.Canvas, motion base.Motion[position]) {
	p := &motion.After
	for boxes := p.closed(); boxes != 0; boxes = boxes.Rest() {
		box := boxes.First()
		landed := 1.0
		if !motion.Before.closed().Has(box) {
			landed = base.Ease(base.Phase(motion.T, 0.35, 1))
		}
		x, y := p.shape.XY(box)
		area := paint.Around(s.place(2*x+1, 2*y+1), s.pitch, s.pitch)
		owner := p.owner(box)
		c.Box(area, 0, washOf(owner).Fade(landed))
		tilt := float64(box*5%7-3) * 3 // up to nine degrees either way, unlike its neighbours'
		c.Fade(landed).Draw(stamps[owner].Turned(tilt), area.Scale(1.4-0.4*landed))
	}
}

// drawCoordinates writes the columns' letters under the dots, and the rows' numbers to their left.
func (s *boxesScene) drawCoordinates(c paint.Canvas) {
	font := fonts.Font{Role: fonts.Medium, Size: 15}
	for i := range s.Position.dots().Width {
		c.Caption(grid.ColumnName(i), font, graphite, paint.Around(s.place(2*i, 0).Add(paint.Pt(0, 29)), 20, 20))
		c.Caption(grid.RowName(i), font, graphite, paint.Around(s.place(0, 2*i).Add(paint.Pt(-29, 0)), 20, 20))
	}
}
