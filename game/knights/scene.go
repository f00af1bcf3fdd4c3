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
	margin   = 50 // round the squares
	jumpTime = 240 * time.Millisecond
	jumpRise = 0.4 // of a square
	// previewOpacity is that of the knight shown on the square pointed at.
	previewOpacity = 0.45
)

// knightsScene shows the knights in a castle's courtyard.
type knightsScene struct{ board.Movers[position] }

func newScene(host scene.Host) scene.Scene {
	s := &knightsScene{}
	s.Scene = board.New[position](host, margin)
	s.AreasOf = s.SquareAreas
	s.AskPiece = "knights.pickKnight"
	s.AskTarget = "knights.pickSquare"
	s.NothingToPick = "knights.notYours"
	s.NoSuchTarget = "knights.occupied"
	s.RingLast = true
	return s
}

func (s *knightsScene) Show(view scene.View) {
	s.Movers.Show(view)
	s.SetPace(jumpTime)
	p := &s.Position
	s.Arrange(p.Grid, view.Turned)
	s.BindHops(p.knights[p.mover].Has)
}

func (s *knightsScene) Facts() []scene.Fact {
	return []scene.Fact{
		{Label: game.Say("knights.grey"), Value: game.Figure(s.Position.grey().Count())},
		{Label: game.Say("knights.untilDraw"), Value: game.Figure(idleLimit - int(s.Position.idle))},
	}
}

func (s *knightsScene) Outcome() game.Message {
	p := &s.Position
	switch {
	case p.result != game.Draw:
		return game.Say("knights.fourInLine")
	case p.grey() == 0:
		return game.Say("knights.noGrey")
	}
	return game.Say("knights.stalled")
}

func (s *knightsScene) Cue() scene.Cue {
	before, _ := s.Previous()
	victim := s.Position.mover
	return base.CaptureIf(before.colored[victim] != s.Position.colored[victim])
}

func (s *knightsScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, courtyard)
	s.DrawCoordinates(c, art.Maple)
	motion := s.Motion()
	s.drawTiles(c, &motion)
	s.DrawMarks(c)
	if !motion.Moving() {
		s.drawWinningLine(c)
	}
	s.DrawHops(c, motion, jumpRise, knightOn)
	move := s.Preview()
	if move != rules.None {
		from, to := rules.Ends(move)
		c.Fade(previewOpacity).Draw(knightOn(&s.Position, from), s.Square(to))
	}
}

// drawTiles draws the squares. One that is being jumped to takes its colour in the second half of the jump.
func (s *knightsScene) drawTiles(c paint.Canvas, motion *base.Motion[position]) {
	for square := range s.Grid.Count() {
		before := owner(motion.Before.colored, square)
		after := owner(motion.After.colored, square)
		c.Draw(s.tile(before, square), s.Square(square))
		if after != before {
			c.Fade(base.Phase(motion.T, 0.5, 1)).Draw(s.tile(after, square), s.Square(square))
		}
	}
}

// drawWinningLine marks four in a line, if the last move has made them.
func (s *knightsScene) drawWinningLine(c paint.Canvas) {
	p := &s.Position
	from, to, won := p.line(p.colored[p.mover.Other()])
	if won {
		drawBand(c, s.Square(from), s.Square(to))
	}
}

func (s *knightsScene) tile(color game.Player, square grid.Square) *paint.Picture {
	x, y := s.Grid.XY(square)
	return tiles[color][(x+y)%2]
}

// knightOn returns the knight on a square, if any. White's look to the right, and Black's to the left.
func knightOn(p *position, square grid.Square) *paint.Picture {
	return knightPictures[owner(p.knights, square)]
}
