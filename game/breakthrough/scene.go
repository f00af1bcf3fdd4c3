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

// race is the scene.
type race struct {
	board.Movers[position]
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &race{}
	s.Scene = board.New[position](host, 30)
	s.AskPiece = "breakthrough.pickPawn"
	s.AskTarget = "breakthrough.pickSquare"
	s.NothingToPick = "breakthrough.notYours"
	s.NoSuchTarget = "breakthrough.ownPawn"
	return s
}

func (s *race) Show(view scene.View) {
	s.Movers.Show(view)
	p := &s.Position
	if s.Grid != p.Grid {
		s.SetGrid(p.Grid)
		s.backdrop = s.boardWithGoals()
	}
	s.BindHops(p.pawns[p.mover].Has)
}

func (s *race) Facts() []scene.Fact {
	pawns := s.Position.pawns
	return []scene.Fact{{Of: game.First, Value: game.Figure(pawns[rules.White].Count())}, {Of: game.Second, Value: game.Figure(pawns[rules.Black].Count())}}
}

func (s *race) Outcome() game.Message {
	p := &s.Position
	if p.pawns[p.mover].Empty() {
		return game.Say("breakthrough.allTaken")
	}
	return game.Say("breakthrough.through")
}

func (s *race) Cue() scene.Cue {
	before, _ := s.Previous()
	return base.CaptureIf(before.pawns[s.Position.mover] != s.Position.pawns[s.Position.mover])
}

func (s *race) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, art.Maple)
	s.DrawMarks(c)
	motion := s.Motion()
	if _, last := s.Previous(); last != rules.None && s.Position.result != game.Playing && !motion.Moving() {
		_, to := rules.Ends(last)
		c.Draw(rays, s.Square(to).Scale(1.2))
	}
	s.DrawHops(c, motion, 0.08, func(p *position, square grid.Square) *paint.Picture { return pawns[p.owner(square)] })
}
