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
	hopTime     = 150 * time.Millisecond
	longestMove = 1800 * time.Millisecond
)

// bowls is the scene. Each bowl is a spot, numbered as its pit is.
type bowls struct {
	base.Scene[position]
	captured bool // by the last move
	backdrop *paint.Picture
	carved   int // the bowls on one side of the backdrop
}

func newScene(host scene.Host) scene.Scene {
	s := &bowls{Scene: base.New[position](host, base.Width, base.Height)}
	s.NothingToPick = "awari.notYours"
	s.SpotRadius = 100
	return s
}

func (s *bowls) Show(view scene.View) {
	s.Scene.Show(view)
	p := &s.Position
	if s.carved != p.bowls {
		s.backdrop = carvedBoard(p)
		s.carved = p.bowls
	}
	areas := make([]paint.Rect, p.pitCount())
	s.Numbered = nil
	s.captured = false
	for bowl := range p.bowls {
		pit := p.pit(p.turn, bowl)
		areas[pit] = pitArea(p, pit).Inset(-5)
		areas[p.opposite(pit)] = pitArea(p, p.opposite(pit)).Inset(-5)
		s.Numbered = append(s.Numbered, base.Spot(pit))
		s.Bind(rules.Move(bowl), base.Spot(pit))
	}
	s.SetSpots(areas)
	if before, last := s.Previous(); last != rules.None {
		from := before.pit(before.turn, int(last))
		s.MarkLast(base.Spot(from))
		hops := int(before.pits[from])
		s.captured = before.captures(before.sow(from, hops))
		s.SetPace(min(longestMove, time.Duration(hops+1)*hopTime))
	}
	cursor := int(s.CursorSpot())
	if p.owner(cursor) != p.turn {
		s.SetCursor(base.Spot(p.opposite(cursor)))
	}
}

func (s *bowls) Prompt() game.Message {
	if s.Position.extra {
		return game.Say("awari.again")
	}
	return game.Say("awari.prompt")
}

func (*bowls) Outcome() game.Message { return game.Say("awari.bare") }

func (s *bowls) Cue() scene.Cue { return base.CaptureIf(s.captured) }

func (s *bowls) Draw(c paint.Canvas) {
	c = s.Enter(c)
	motion := s.Motion()
	p := motion.After
	hand := paint.Point{}
	inHand := 0
	if motion.Moving() {
		p, hand, inHand = sowing(motion)
	}
	s.Backdrop(c, s.backdrop)
	s.DrawMarks(c)
	for pit := range p.pitCount() {
		area := pitArea(&p, pit)
		drawPebbles(c, area.Shift(s.Offset(base.Spot(pit))), int(p.pits[pit]), pit)
		drawCount(c, &p, pit)
		bowl := p.bowl(pit)
		if bowl < p.bowls {
			c.Caption(strconv.Itoa(bowl+1), art.Figures(17), art.Ink, numberArea(&p, pit))
		}
	}
	drawPebbles(c, paint.Around(hand, bowlSize(&p), bowlSize(&p)), inHand, 0)
	move := s.Preview()
	if move != rules.None && !motion.Moving() {
		from := p.pit(p.turn, int(move))
		last := p.sow(from, int(p.pits[from]))
		c.Border(pitArea(&p, last).Inset(-2), 100, 3, art.Paper)
	}
}

// sowing returns the board part-way through a move, and where the hand is with the pebbles not yet dropped.
func sowing(motion base.Motion[position]) (p position, hand paint.Point, inHand int) {
	p = motion.Before
	from := p.pit(p.turn, int(motion.Move))
	total := int(p.pits[from])
	hops := motion.T * float64(total+1)
	dropped := min(int(hops), total)
	last := p.sow(from, dropped)
	p.pits[from] = 0
	next := p.next(last, from)
	inHand = total - dropped
	if inHand == 0 && p.captures(last) {
		next = p.store(p.turn)
		inHand = 1 + int(p.pits[p.opposite(last)])
		p.pits[last] = 0
		p.pits[p.opposite(last)] = 0
	}
	t := hops - float64(dropped)
	hand = pitArea(&p, last).Center().Toward(pitArea(&p, next).Center(), base.Ease(t))
	return p, hand.Add(paint.Pt(0, -90*t*(1-t))), inHand
}
