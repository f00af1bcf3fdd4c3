package push

import (
	"parlour/game/internal/base"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

func (s *pushScene) Draw(c paint.Canvas) {
	c = s.Enter(c).Clip(s.Frame())
	s.Backdrop(c, s.backdrop)
	s.DrawMarks(c)
	s.drawCoordinates(c)
	motion := s.Motion()
	if motion.Moving() {
		s.drawPush(c, motion)
		return
	}
	if s.Cue() == scene.CaptureCue {
		s.drawSplash(c)
	}
	line, offset := s.draggedLine()
	s.drawPebbles(c, &s.Position, ^line, paint.Point{})
	s.drawPebbles(c, &s.Position, line, offset)
}

// drawSplash leaves a ripple where the last move's pebble fell.
func (s *pushScene) drawSplash(c paint.Canvas) {
	before, last := s.Previous()
	_, d := rules.SplitHeading(last)
	fallen := before.falling(last).First()
	splash := s.Area(s.target(rules.Heading(fallen, d)))
	c.Fade(0.8).Draw(ripple, splash.Fit(1, 1).Scale(0.85))
}

// DrawOver adds signs to the pebbles that the move pointed at would shift, and to the one that would fall.
func (s *pushScene) DrawOver(c paint.Canvas) {
	s.Movers.DrawOver(c)
	move := s.Preview()
	if move == rules.None {
		return
	}
	_, d := rules.SplitHeading(move)
	_, offset := s.draggedLine()
	for pushed := s.Position.line(move); pushed != 0; pushed = pushed.Rest() {
		sign := onwardSign
		if s.Position.falling(move).Has(pushed.First()) {
			sign = overboardSign
		}
		s.Enter(c).Draw(sign.Turned(d.Degrees()), s.Square(pushed.First()).Shift(offset))
	}
}

// drawPebbles draws those of a position's pebbles that are in a set.
func (s *pushScene) drawPebbles(c paint.Canvas, p *position, set bitboard.Set, offset paint.Point) {
	dragged, _ := s.Dragged()
	for set &= p.white | p.black; set != 0; set = set.Rest() {
		area := s.Square(set.First()).Shift(offset)
		if dragged == base.NoSpot {
			area = area.Shift(s.Offset(base.Spot(set.First())))
		}
		c.Draw(pebbles[p.owner(set.First())], area)
	}
}

// drawPush draws a move under way: the line slides, and then a pebble beyond the edge sinks.
func (s *pushScene) drawPush(c paint.Canvas, motion base.Motion[position]) {
	p := &motion.Before
	_, d := rules.SplitHeading(motion.Move)
	line := p.line(motion.Move)
	lost := p.falling(motion.Move)
	slid := motion.Eased
	dropped, _ := s.Dropped()
	step := base.Toward(d).Mul(s.Square(0).W)
	if lost != 0 {
		slid = base.Ease(base.Phase(motion.T, 0, slideShare))
		area := s.Square(lost.First()).Shift(dropped.Toward(step, slid))
		drawSinking(c, pebbles[p.owner(lost.First())], area, base.Phase(motion.T, slideShare*0.7, 1))
	}
	s.drawPebbles(c, p, ^line, paint.Point{})
	s.drawPebbles(c, p, line&^lost, dropped.Toward(step, slid))
}

// draggedLine returns the pebbles that the hand is pushing, and how far it has got.
func (s *pushScene) draggedLine() (bitboard.Set, paint.Point) {
	from, offset := s.Dragged()
	for _, d := range grid.Directions {
		if from != base.NoSpot && offset.Dot(base.Toward(d)) > offset.Length()/2 {
			return s.Position.line(rules.Heading(grid.Square(from), d)), offset
		}
	}
	return 0, paint.Point{}
}
