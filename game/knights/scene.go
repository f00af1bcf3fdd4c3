package knights

import (
	"time"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

const (
	margin   = 50
	jumpTime = 240 * time.Millisecond
)

// tournament is the scene.
type tournament struct{ board.Movers[position] }

func newScene(host scene.Host) scene.Scene {
	s := &tournament{}
	s.Scene = board.New[position](host, margin)
	s.AskPiece = "knights.pickKnight"
	s.AskTarget = "knights.pickSquare"
	s.NothingToPick = "knights.notYours"
	s.NoSuchTarget = "knights.occupied"
	s.RingLast = true
	return s
}

func (s *tournament) Show(view scene.View) {
	s.Movers.Show(view)
	s.SetPace(jumpTime)
	p := &s.Position
	if s.Grid != p.Grid {
		s.SetGrid(p.Grid)
	}
	s.BindHops(p.knights[p.mover].Has)
}

func (s *tournament) Facts() []scene.Fact {
	return []scene.Fact{
		{Label: game.Say("knights.grey"), Value: game.Figure(s.Position.grey().Count())},
		{Label: game.Say("knights.untilDraw"), Value: game.Figure(idleLimit - int(s.Position.idle))},
	}
}

func (s *tournament) Outcome() game.Message {
	p := &s.Position
	switch {
	case p.result != game.Draw:
		return game.Say("knights.fourInLine")
	case p.grey() == 0:
		return game.Say("knights.noGrey")
	}
	return game.Say("knights.stalled")
}

func (s *tournament) Cue() scene.Cue {
	before, _ := s.Previous()
	return base.CaptureIf(before.colored[s.Position.mover] != s.Position.colored[s.Position.mover])
}

func (s *tournament) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, frame)
	s.DrawCoordinates(c, art.Maple)
	motion := s.Motion()
	for square := range s.Grid.Count() {
		was := owner(motion.Before.colored, square)
		is := owner(motion.After.colored, square)
		c.Draw(s.tile(was, square), s.Square(square))
		if is != was {
			c.Fade(base.Phase(motion.T, 0.5, 1)).Draw(s.tile(is, square), s.Square(square))
		}
	}
	s.DrawMarks(c)
	p := &motion.After
	if !motion.Moving() {
		if from, to, won := p.line(p.colored[p.mover.Other()]); won {
			drawLine(c, s.Square(from), s.Square(to))
		}
	}
	s.DrawHops(c, motion, 0.4, knightOn)
	move := s.Preview()
	if move != rules.None {
		from, to := rules.Ends(move)
		c.Fade(0.45).Draw(knightOn(&s.Position, from), s.Square(to))
	}
}

func (s *tournament) tile(color game.Player, square grid.Square) *paint.Picture {
	x, y := s.Grid.XY(square)
	return tiles[color][(x+y)%2]
}

// knightOn returns the knight on a square, if any. White's look to the right, and Black's to the left.
func knightOn(p *position, square grid.Square) *paint.Picture {
	return knightPictures[owner(p.knights, square)]
}
