package breakthrough

import (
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
	margin  = 30   // round the squares
	hopRise = 0.08 // of a square
)

// breakthroughScene shows the pawns on a chessboard with a finishing line at each end.
type breakthroughScene struct {
	board.Movers[position]
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &breakthroughScene{}
	s.Scene = board.New[position](host, margin)
	s.AreasOf = s.SquareAreas
	s.AskPiece = "breakthrough.pickPawn"
	s.AskTarget = "breakthrough.pickSquare"
	s.NothingToPick = "breakthrough.notYours"
	s.NoSuchTarget = "breakthrough.ownPawn"
	return s
}

func (s *breakthroughScene) Show(view scene.View) {
	s.Movers.Show(view)
	p := &s.Position
	if s.Arrange(p.Grid, view.Turned) {
		s.backdrop = s.boardWithGoals()
	}
	s.BindHops(p.pawns[p.mover].Has)
}

func (s *breakthroughScene) Facts() []scene.Fact {
	pawns := s.Position.pawns
	return []scene.Fact{
		{Of: game.First, Value: game.Figure(pawns[rules.White].Count())},
		{Of: game.Second, Value: game.Figure(pawns[rules.Black].Count())},
	}
}

func (s *breakthroughScene) Outcome() game.Message {
	p := &s.Position
	if p.pawns[p.mover].Empty() {
		return game.Say("breakthrough.allTaken")
	}
	return game.Say("breakthrough.through")
}

func (s *breakthroughScene) Cue() scene.Cue {
	before, _ := s.Previous()
	victim := s.Position.mover
	return base.CaptureIf(before.pawns[victim] != s.Position.pawns[victim])
}

func (s *breakthroughScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, art.Maple)
	s.DrawMarks(c)
	motion := s.Motion()
	if s.Position.result != game.Playing && !motion.Moving() {
		s.drawRays(c)
	}
	s.DrawHops(c, motion, hopRise, pawnOn)
}

// drawRays lights up the square of the move that has won.
func (s *breakthroughScene) drawRays(c paint.Canvas) {
	_, last := s.Previous()
	if last != rules.None {
		_, to := rules.Ends(last)
		c.Draw(rays, s.Square(to).Scale(1.2))
	}
}

// pawnOn returns the pawn on a square, if any.
func pawnOn(p *position, square grid.Square) *paint.Picture { return pawns[p.owner(square)] }
