package rubik

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

func (s *rubikScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, casing)
	s.drawTrack(c)
	s.DrawMarks(c)
	for _, move := range s.Position.Moves(nil) {
		s.drawArrow(c, shiftOf(move))
	}
	s.drawStickers(c)
}

// drawStickers draws every square, with those of a shifting line on their way.
func (s *rubikScene) drawStickers(c paint.Canvas) {
	const pickedScale = 0.86
	p, line, lead := s.displaced()
	for square := range s.Grid.Count() {
		area := s.Square(square)
		if base.Spot(square) == s.Selected() && lead == 0 {
			area = area.Scale(pickedScale)
		}
		picture := stickerPictures[p.colors[square]]
		if lead == 0 || !line.covers(s.Grid, square) {
			c.Draw(picture, area)
			continue
		}
		// What leaves at one end comes in at the other, so draw it a lap behind and ahead as well.
		for lap := -1.0; lap <= 1; lap++ {
			distance := lead*area.W + lap*s.Field.W
			c.Clip(s.Field).Draw(picture, area.Shift(base.Toward(line.direction).Mul(distance)))
		}
	}
}

// displaced returns the position to draw, the line of it that is out of its track, and by how many squares.
func (s *rubikScene) displaced() (position, shift, float64) {
	if s.Swiping(s.swipe) {
		line, lead := s.swiped()
		return s.Position, line, lead
	}
	motion := s.Motion()
	if motion.Moving() {
		return motion.Before, shiftOf(motion.Move), motion.Eased
	}
	return s.Position, s.loose, s.Glide(looseGlide, paint.Point{}).X
}

// drawArrow draws a shift's button, with the name that its line has in the list of moves.
func (s *rubikScene) drawArrow(c paint.Canvas, line shift) {
	area := s.Area(s.arrow(line))
	c.Draw(arrowPicture(line.direction, s.Preview() == line.move()), area)
	c.Caption(line.lineName(), art.Figures(15), art.Ink, area.Shift(base.Toward(line.direction).Mul(-2)))
}

// drawTrack lights the line that a click, the drag or the hint would shift.
func (s *rubikScene) drawTrack(c paint.Canvas) {
	var line shift
	switch {
	case s.Swiping(s.swipe):
		line, _ = s.swiped()
	case s.Preview() != rules.None:
		line = shiftOf(s.Preview())
	case s.Hint() != rules.None:
		line = shiftOf(s.Hint())
	default:
		return
	}
	c.Box(s.lineArea(line).Inset(-2), 0.18*s.Square(0).W, trackColor)
}
