package fours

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
	margin    = 34                     // round the squares
	claimTime = 340 * time.Millisecond // for a tile that is won to turn over
)

// foursScene shows the tiles in a felt tray. Each square is a spot.
type foursScene struct {
	board.Scene[position]
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &foursScene{Scene: board.New[position](host, margin)}
	s.SpotRadius = 12
	s.AreasOf = s.SquareAreas
	return s
}

func (s *foursScene) Show(view scene.View) {
	s.Scene.Show(view)
	squares := s.Position.shape.Grid
	if squares != s.Grid {
		s.SetGrid(squares)
		s.backdrop = feltTray(s.Frame(), s.Field)
	}
	for square := range s.Grid.Count() {
		s.Bind(rules.Move(square), base.Spot(square))
	}
	if _, last := s.Previous(); last != rules.None {
		s.MarkLast(base.Spot(last))
	}
	if s.Cue() == scene.CaptureCue {
		s.SetPace(claimTime)
	}
}

func (*foursScene) Prompt() game.Message { return game.Say("fours.prompt") }

func (s *foursScene) Cue() scene.Cue {
	before, _ := s.Previous()
	return base.CaptureIf(before.open() != s.Position.open())
}

func (s *foursScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, art.Paper)
	s.DrawMarks(c)
	motion := s.Motion()
	for square := range s.Grid.Count() {
		s.drawTile(c, &motion, square)
	}
	if motion.Moving() {
		return
	}
	if _, last := s.Previous(); last != rules.None {
		c.Draw(lastCross, s.PieceArea(grid.Square(last)))
	}
	move := s.Preview()
	if move != rules.None {
		s.drawCross(c, move)
	}
}

// drawTile draws one square. A new pip fades in, and a tile that is won turns over.
func (s *foursScene) drawTile(c paint.Canvas, motion *base.Motion[position], square grid.Square) {
	before := tileOf(&motion.Before, square)
	after := tileOf(&motion.After, square)
	area := s.PieceArea(square)
	switch {
	case before == after:
		c.Draw(after, area)
	case motion.After.owner(square) == game.Nobody:
		c.Draw(before, area)
		c.Fade(motion.Eased).Draw(after, area)
	case motion.T < 0.5:
		c.Draw(before, edgeOn(area, 2*motion.Eased))
	default:
		c.Draw(after, edgeOn(area, 2-2*motion.Eased))
	}
}

// edgeOn narrows the area of a tile that has turned the fraction t of a quarter turn.
// It does so in steps, so that the tiles of all moves share their bitmaps.
func edgeOn(area paint.Rect, t float64) paint.Rect {
	const steps = 8
	return area.InsetXY(area.W/2*float64(int(t*steps))/steps, 0)
}

// drawCross shows the pips that a move would add, and the squares that it would win.
func (s *foursScene) drawCross(c paint.Canvas, move rules.Move) {
	p := &s.Position
	for changed := p.cross(move) & p.open(); changed != 0; changed = changed.Rest() {
		square := changed.First()
		c.Draw(previews[p.turn][p.pips(square)], s.Square(square))
	}
}

func tileOf(p *position, square grid.Square) *paint.Picture {
	owner := p.owner(square)
	if owner != game.Nobody {
		return wonTiles[owner]
	}
	return plainTiles[p.pips(square)]
}
