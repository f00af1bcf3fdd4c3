package board

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// Movers is the base of a game in which the player picks a piece and then the square to move it to.
type Movers[P any] struct {
	Scene[P]
	// AskPiece and AskTarget are the prompts before and after a pick.
	AskPiece, AskTarget game.MessageID
	// Reach is set if pieces move only along rows and columns. It says how many squares one can be dragged each way.
	Reach func(from grid.Square, d grid.Direction) int

	grip     paint.Point // where the button went down
	gripping bool        // on a piece that can be moved
}

// Prompt asks for a piece, or for where it is to go.
func (s *Movers[P]) Prompt() game.Message {
	if s.Selected() == base.NoSpot {
		return game.Say(s.AskPiece)
	}
	return game.Say(s.AskTarget)
}

// BindHops binds the moves of a game of rules.Hops, and marks the last one. Each of the mover's pieces
// is bound to every square without one, so that the rules can say why a hop is refused.
func (s *Movers[P]) BindHops(isMovers func(grid.Square) bool) {
	hint := s.Hint()
	for from := range s.Grid.Count() {
		for to := range s.Grid.Count() {
			move := rules.Pair(from, to)
			needed := s.Interactive() || move == hint // a miniature shows only the hint
			if needed && isMovers(from) && !isMovers(to) {
				s.Bind(move, base.Spot(from), base.Spot(to))
			}
		}
	}
	if _, last := s.Previous(); last.Real() {
		from, to := rules.Ends(last)
		s.MarkLast(base.Spot(from), base.Spot(to))
	}
}

// PieceOn gives the picture of the piece on a square in a position, or nil if there is none.
type PieceOn[P any] func(*P, grid.Square) *paint.Picture

// DrawHops draws the pieces of a game whose moves are rules.Hops. The one that
// moves rises by a fraction of a square on its way, and one that it takes fades.
func (s *Movers[P]) DrawHops(c paint.Canvas, motion base.Motion[P], rise float64, piece PieceOn[P]) {
	from, to := rules.Ends(motion.Move)
	hopping := motion.Move.Real()
	s.DrawPieces(c, func(square grid.Square) *paint.Picture {
		if hopping && square == to {
			return nil
		}
		return piece(&motion.After, square)
	})
	if !hopping {
		return
	}
	taken := piece(&motion.Before, to)
	if taken != nil {
		const fadeFrom = 0.4 // of the hop
		c.Fade(1-base.Phase(motion.T, fadeFrom, 1)).Draw(taken, s.Square(to))
	}
	area := s.Travel(s.Square(from), s.Square(to), motion.Eased)
	if _, dragged := s.Dropped(); !dragged {
		area.Y -= rise * area.H * 4 * motion.Eased * (1 - motion.Eased) // a parabola whose top is the rise
	}
	c.Draw(piece(&motion.After, to), area)
}
