package awari

import (
	"strconv"
	"time"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	hopTime     = 150 * time.Millisecond // from one pit to the next
	longestMove = 1800 * time.Millisecond
	roundSpots  = 100 // a radius that makes a mark a circle
)

// awariScene shows the carved board. Each bowl is a spot, numbered as its pit is.
type awariScene struct {
	base.Scene[position]
	captured bool // by the last move
	backdrop *paint.Picture
	layout   layout
}

func newScene(host scene.Host) scene.Scene {
	s := &awariScene{Scene: base.New[position](host, base.Width, base.Height)}
	s.NothingToPick = "awari.notYours"
	s.SpotRadius = roundSpots
	s.AreasOf = s.pitAreas
	return s
}

func (s *awariScene) Show(view scene.View) {
	s.Scene.Show(view)
	p := &s.Position
	wanted := newLayout(p.bowls, view.Turned)
	if s.layout != wanted {
		s.layout = wanted
		s.backdrop = carvedBoard(&s.layout)
	}
	s.bindBowls()
	s.markSowing()
	cursor := int(s.CursorSpot())
	if p.owner(cursor) != p.turn {
		s.SetCursor(base.Spot(p.opposite(cursor)))
	}
}

// bindBowls makes a spot of every bowl, and a move of each of the mover's.
func (s *awariScene) bindBowls() {
	const reach = 5 // beyond the rim
	p := &s.Position
	areas := make([]paint.Rect, p.pitCount())
	s.Numbered = nil
	for bowl := range p.bowls {
		pit := p.pit(p.turn, bowl)
		areas[pit] = s.layout.pitArea(pit).Inset(-reach)
		areas[p.opposite(pit)] = s.layout.pitArea(p.opposite(pit)).Inset(-reach)
		s.Numbered = append(s.Numbered, base.Spot(pit))
		s.Bind(rules.Move(bowl), base.Spot(pit))
	}
	s.SetSpots(areas)
}

// pitAreas is the pit that a mark names.
func (s *awariScene) pitAreas(mark string) []paint.Rect {
	const reach = 4 // beyond the rim
	for pit := range s.Position.pitCount() {
		if s.Position.mark(pit) == mark {
			return []paint.Rect{s.layout.pitArea(pit).Inset(-reach)}
		}
	}
	return nil
}

// markSowing marks the bowl that was emptied last, and gives the move its time.
func (s *awariScene) markSowing() {
	s.captured = false
	board, move := s.Previous()
	if move == rules.None {
		return
	}
	from := board.pit(board.turn, int(move))
	count := int(board.pits[from])
	last := board.sow(from, count)
	s.captured = board.captures(last)
	s.MarkLast(base.Spot(from))
	s.SetPace(min(longestMove, time.Duration(count+1)*hopTime))
}

func (s *awariScene) Prompt() game.Message {
	if s.Position.extra {
		return game.Say("awari.again")
	}
	return game.Say("awari.prompt")
}

func (*awariScene) Outcome() game.Message { return game.Say("awari.bare") }

func (s *awariScene) Cue() scene.Cue { return base.CaptureIf(s.captured) }

func (s *awariScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawMarks(c)
	motion := s.Motion()
	if motion.Moving() {
		board, held := sowing(&s.layout, motion)
		s.drawPits(c, &board)
		size := s.layout.bowlSize()
		drawPebbles(c, paint.Around(held.at, size, size), held.pebbles, 0)
		return
	}
	s.drawPits(c, &s.Position)
	move := s.Preview()
	if move != rules.None {
		s.drawLanding(c, move)
	}
}

// drawPits draws the pebbles of each pit with their count, and the number of each bowl.
func (s *awariScene) drawPits(c paint.Canvas, p *position) {
	for pit := range p.pitCount() {
		area := s.layout.pitArea(pit).Shift(s.Offset(base.Spot(pit)))
		drawPebbles(c, area, int(p.pits[pit]), pit)
		drawCount(c, &s.layout, pit, int(p.pits[pit]))
		bowl := p.bowl(pit)
		if bowl < p.bowls {
			c.Caption(strconv.Itoa(bowl+1), art.Figures(17), art.Ink, s.layout.numberArea(pit))
		}
	}
}

// drawLanding rings the pit that a move's last pebble would land in.
func (s *awariScene) drawLanding(c paint.Canvas, move rules.Move) {
	board := s.Position
	from := board.pit(board.turn, int(move))
	last := board.sow(from, int(board.pits[from]))
	c.Border(s.layout.pitArea(last).Inset(-2), roundSpots, 3, art.Paper)
}
