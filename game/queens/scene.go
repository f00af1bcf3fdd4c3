package queens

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

// court is the scene. Each square is a spot.
type court struct {
	board.Scene[position]
	backdrop *paint.Picture
	hand     hand
}

// ghostly is how much shows of a queen that is not placed yet.
const ghostly = 0.35

func newScene(host scene.Host) scene.Scene {
	s := &court{Scene: board.New[position](host, 32)}
	s.Size.X = base.Width
	return s
}

func (s *court) Show(view scene.View) {
	before := s.Position
	s.Scene.Show(view)
	if s.Position != before {
		s.hand.holding = false // an undo may have taken her away
	}
	if s.Grid != s.Position.grid {
		s.SetGrid(s.Position.grid)
		s.backdrop = hall(s.Chessboard(lightSquare, darkSquare), s.Grid.Width)
	}
	for square := range s.Grid.Count() {
		s.Bind(rules.Move(square), base.Spot(square))
	}
	if _, last := s.Previous(); last != rules.None {
		s.MarkLast(base.Spot(last))
	}
}

func (s *court) Prompt() game.Message {
	if len(s.Position.Moves(nil)) == s.Position.count { // every move takes a queen back
		return game.Say("queens.stuck")
	}
	return game.Say("queens.pick")
}

func (s *court) Facts() []scene.Fact {
	return []scene.Fact{{Label: game.Say("queens.placed"), Value: base.OutOf(s.Position.count, s.Grid.Width)}}
}

func (s *court) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, art.Maple)
	motion := s.Motion()
	if from, carrying := s.carried(); carrying { // she attacks nothing while she is in the air
		motion = base.Motion[position]{Before: s.without(from), After: s.without(from), Move: rules.None}
	}
	for square := range s.Grid.Count() {
		shown := presence(motion, square, shaded)
		if shown > 0 {
			x, y := s.Grid.XY(square)
			c.Fade(shown).Tile(shades[(x+y)%2], s.Square(square))
			c.Fade(shown).Draw(dot, s.PieceArea(square))
		}
	}
	s.DrawMarks(c)
	pointed := s.Pointed()
	if pointed != base.NoSpot {
		s.drawPointed(c, &motion.After, grid.Square(pointed))
	}
	hint := s.Hint()
	if hint != rules.None && base.Spot(hint) != s.Pointed() && !s.Position.hasQueen(grid.Square(hint)) {
		c.Fade(ghostly).Draw(queen, s.Square(grid.Square(hint)))
	}
	s.drawQueens(c, motion)
}

// DrawOver also sends a queen back toward the case, where that is the hint.
func (s *court) DrawOver(c paint.Canvas) {
	s.Scene.DrawOver(c)
	hint := s.Hint()
	if hint != rules.None && s.Position.hasQueen(grid.Square(hint)) {
		base.DrawHintArrow(s.Enter(c), s.Square(grid.Square(hint)).At(0.85, 0.5), niche(s.Position.count-1, s.Grid.Width).Center())
	}
}

// drawQueens draws those in the case, those on the board, and any on her way between the two.
func (s *court) drawQueens(c paint.Canvas, motion base.Motion[position]) {
	queens := s.Grid.Width
	first := max(motion.Before.count, motion.After.count)
	_, carrying := s.carried()
	if carrying {
		first++
	}
	for index := first; index < queens; index++ {
		c.Draw(queen, niche(index, queens))
	}
	for square := s.Grid.Count() - 1; square >= 0; square-- {
		if motion.Before.hasQueen(square) && motion.After.hasQueen(square) {
			c.Draw(queen, s.Square(square))
		}
	}
	if carrying {
		c.Draw(queen, paint.Around(s.Pointer(), s.Square(0).W, s.Square(0).H))
	}
	if motion.Moving() {
		square := grid.Square(motion.Move)
		area := s.Square(square)
		home := niche(min(motion.Before.count, motion.After.count), queens)
		at := home.Center().Toward(area.Center(), presence(motion, square, (*position).hasQueen))
		c.Draw(queen, paint.Around(at, area.W, area.H))
	}
}

// shaded reports whether a square is drawn as attacked. A win clears the board of shade.
func shaded(p *position, square grid.Square) bool {
	return p.attacked(square) && p.Result() != game.Won
}

// presence runs from 0 to 1 as a move makes something true of a square, and back as one makes it false.
func presence(motion base.Motion[position], square grid.Square, holds func(*position, grid.Square) bool) float64 {
	before := holds(&motion.Before, square)
	after := holds(&motion.After, square)
	switch {
	case before && after:
		return 1
	case after:
		return motion.Eased
	case before:
		return 1 - motion.Eased
	}
	return 0
}

// drawPointed shows who attacks a square or, if it is free, what a queen there would attack.
func (s *court) drawPointed(c paint.Canvas, p *position, pointed grid.Square) {
	area := s.Square(pointed)
	for _, attacker := range p.queens() {
		if p.attacks(attacker, pointed) {
			drawAttack(c, s.Square(attacker).Center(), area.Center(), area.W)
		}
	}
	if p.attacked(pointed) || p.hasQueen(pointed) {
		return
	}
	for square := range s.Grid.Count() {
		if p.attacks(pointed, square) && !p.attacked(square) {
			c.Draw(ring, s.Square(square))
		}
	}
	c.Fade(ghostly).Draw(queen, area)
}
