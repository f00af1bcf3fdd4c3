package push

import (
	"math"
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	rimDepth = 0.88 // of the water round the slab, in squares
	fallTime = 620 * time.Millisecond
	// slideShare is the part of fallTime that passes before the pebble drops.
	slideShare = float64(base.GlideTime) / float64(fallTime)
)

// pond is the scene. Each square is a spot, and so is the water beyond each square of an edge.
type pond struct {
	board.Movers[position]
	backdrop *paint.Picture
	grip     paint.Point // where the button went down
	gripping bool        // on a pebble that can be pushed
}

func newScene(host scene.Host) scene.Scene {
	s := &pond{}
	s.Scene = board.New[position](host, 0)
	s.AskPiece = "push.pickPebble"
	s.AskTarget = "push.pickWay"
	s.NothingToPick = "push.notYours"
	s.NoSuchTarget = "push.notBeside"
	s.SpotRadius = 12
	return s
}

func (s *pond) Show(view scene.View) {
	s.Movers.Show(view)
	p := &s.Position
	if p.shape.Grid != s.Grid {
		s.layOut(p.shape.Grid)
	}
	for _, move := range p.Moves(nil) {
		from, _ := rules.SplitHeading(move)
		s.Bind(move, base.Spot(from), s.target(move))
	}
	if _, last := s.Previous(); last != rules.None {
		from, d := rules.SplitHeading(last)
		if p.shape.Edge[d].Has(from) { // the pebble went straight into the water
			s.MarkLast(base.Spot(from))
		} else {
			s.MarkLast(base.Spot(from), s.target(last))
		}
	}
	if s.Cue() == scene.CaptureCue {
		s.SetPace(fallTime)
	}
}

// layOut fits the slab into the pond, and makes a spot of the water beside each outer square.
func (s *pond) layOut(squares grid.Grid) {
	size := squares.Width
	s.Grid, s.Field = squares, s.Frame().Scale(float64(size)/(float64(size)+2*rimDepth))
	side := s.Square(0).W
	depth := s.Field.X - slabMargin - 4
	rim := make([]paint.Rect, 4*size)
	for _, d := range grid.Directions {
		way := base.Toward(d)
		for edge := s.Position.shape.Edge[d]; edge != 0; edge = edge.Rest() {
			middle := s.Square(edge.First()).Center().Add(way.Mul(side/2 + slabMargin + depth/2))
			area := paint.Around(middle, side, depth)
			if way.X != 0 {
				area = paint.Around(middle, depth, side)
			}
			rim[s.target(rules.Heading(edge.First(), d))-base.Spot(squares.Count())] = area
		}
	}
	s.SetGrid(squares, rim...)
	s.backdrop = slabInWater(s.Field, size)
}

// target is the spot that a move pushes its pebble onto.
func (s *pond) target(move rules.Move) base.Spot {
	from, d := rules.SplitHeading(move)
	if next, inside := s.Grid.Step(from, d); inside {
		return base.Spot(next)
	}
	along, y := s.Grid.XY(from)
	if d == grid.East || d == grid.West {
		along = y
	}
	return base.Spot(int(s.Grid.Count()) + int(d)*s.Grid.Width + along)
}

// HandlePointer keeps a drag to one square along a row or a column, so that a sweep of any length is a push.
func (s *pond) HandlePointer(e widget.PointerEvent) bool {
	if s.gripping && e.Action != widget.Press {
		e.At = s.ToWindow(s.onRail(s.ToStage(e.At)))
	}
	handled := s.Movers.HandlePointer(e)
	if e.Action == widget.Press {
		s.grip = s.Pointer()
		s.gripping = s.Selected() != base.NoSpot && s.Selected() == s.SpotAt(s.grip)
	} else if e.Action == widget.Release || !s.Pressed() {
		s.gripping = false
	}
	return handled
}

// onRail returns the nearest place that lies straight across or straight up or down from the grip, within a square of it.
func (s *pond) onRail(at paint.Point) paint.Point {
	side := s.Square(0).W
	room := s.Frame().Inset(6)
	slide := func(from, to float64) float64 { return max(room.X, from-side, min(room.Right(), from+side, to)) }
	way := at.Sub(s.grip)
	if math.Abs(way.X) > math.Abs(way.Y) {
		return paint.Pt(slide(s.grip.X, at.X), s.grip.Y)
	}
	return paint.Pt(s.grip.X, slide(s.grip.Y, at.Y))
}

func (s *pond) Facts() []scene.Fact {
	left := base.OutOf((s.Position.movesLeft+1)/2, rounds(s.Grid.Width))
	return append(s.Movers.Facts(), scene.Fact{Label: game.Say("push.roundsLeft"), Value: left})
}

func (s *pond) Cue() scene.Cue {
	before, last := s.Previous()
	return base.CaptureIf(last != rules.None && before.falling(last) != 0)
}

func (s *pond) Draw(c paint.Canvas) {
	c = s.Enter(c).Clip(s.Frame())
	s.Backdrop(c, s.backdrop)
	s.DrawMarks(c)
	s.drawNames(c)
	motion := s.Motion()
	if motion.Moving() {
		s.drawPush(c, motion)
		return
	}
	if before, last := s.Previous(); s.Cue() == scene.CaptureCue {
		_, d := rules.SplitHeading(last)
		splash := s.Area(s.target(rules.Heading(before.falling(last).First(), d)))
		c.Fade(0.8).Draw(ripple, splash.Fit(1, 1).Scale(0.85))
	}
	line, offset := s.draggedLine()
	s.drawPebbles(c, &s.Position, ^line, paint.Point{})
	s.drawPebbles(c, &s.Position, line, offset)
}

// DrawOver adds signs to the pebbles that the move pointed at would shift, and to the one that would fall.
func (s *pond) DrawOver(c paint.Canvas) {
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

// draggedLine returns the pebbles that the hand is pushing, and how far it has got.
func (s *pond) draggedLine() (bitboard.Set, paint.Point) {
	from, offset := s.Dragged()
	for _, d := range grid.Directions {
		if from != base.NoSpot && offset.Dot(base.Toward(d)) > offset.Length()/2 {
			return s.Position.line(rules.Heading(grid.Square(from), d)), offset
		}
	}
	return 0, paint.Point{}
}

// drawPebbles draws those of a position's pebbles that are in a set.
func (s *pond) drawPebbles(c paint.Canvas, p *position, set bitboard.Set, offset paint.Point) {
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
func (s *pond) drawPush(c paint.Canvas, motion base.Motion[position]) {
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
