package hunt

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
	margin  = 46   // round the squares
	hopRise = 0.16 // of a square
)

// huntScene shows the fox and the hounds in a meadow.
type huntScene struct {
	board.Movers[position]
	backdrop *paint.Picture
}

func newScene(host scene.Host) scene.Scene {
	s := &huntScene{}
	s.Scene = board.New[position](host, margin)
	s.AreasOf = s.SquareAreas
	s.AskTarget = "hunt.pickSquare"
	s.NoSuchTarget = "hunt.occupied"
	s.SpotRadius = 12
	return s
}

func (s *huntScene) Show(view scene.View) {
	s.Movers.Show(view)
	p := &s.Position
	if s.Arrange(p.Grid, view.Turned) {
		s.backdrop = s.meadow()
	}
	s.AskPiece = "hunt.pickHound"
	s.NothingToPick = p.wrongPick()
	s.BindHops(p.movers().Has)
	if p.turn == foxTurn {
		s.bindFox()
	}
}

// bindFox lets one click on a square send the fox there. There is only one fox, so it need not be picked first.
func (s *huntScene) bindFox() {
	p := &s.Position
	s.AskPiece = "hunt.pickFoxSquare"
	for square := range p.Count() {
		if square != p.fox && !p.hounds.Has(square) {
			s.Bind(rules.Pair(p.fox, square), base.Spot(square))
		}
	}
}

// Prompt begins with a warning, on a field where the hounds cannot win against best play.
func (s *huntScene) Prompt() game.Message {
	if s.Position.hopelessStart() && s.Selected() == base.NoSpot {
		return game.Say("hunt.hopeless")
	}
	return s.Movers.Prompt()
}

// animalOn returns the animal on a square, if any. Hounds look toward the fox, and it toward the middle.
func (s *huntScene) animalOn(p *position, square grid.Square) *paint.Picture {
	x := s.Square(square).X
	foxX := s.Square(p.fox).X
	inRightHalf := x > s.Field.Center().X
	switch {
	case square == p.fox && p.Result() == houndsTurn.Win():
		return trappedFox
	case square == p.fox && inRightHalf:
		return foxLeftward
	case square == p.fox:
		return fox
	case !p.hounds.Has(square):
		return nil
	case x > foxX, x == foxX && inRightHalf:
		return houndLeftward
	}
	return hound
}

func (s *huntScene) Facts() []scene.Fact {
	made := base.OutOf(s.Position.made, s.Position.limit)
	return []scene.Fact{{Label: game.Say("hunt.made"), Value: made}}
}

func (s *huntScene) Outcome() game.Message {
	if s.Position.Result() == houndsTurn.Win() {
		return game.Say("hunt.trapped").Counting(s.Position.made)
	}
	return game.Say("hunt.escaped")
}

func (s *huntScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, art.Paper)
	drawGauge(c, s.Position.movesLeft(), s.Position.limit)
	s.DrawMarks(c)
	s.DrawHops(c, s.Motion(), hopRise, s.animalOn)
}
