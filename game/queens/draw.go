package queens

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// ghostOpacity is how much shows of a queen that is not placed yet.
const ghostOpacity = 0.35

func (s *queensScene) Draw(c paint.Canvas) {
	c = s.Enter(c)
	s.Backdrop(c, s.backdrop)
	s.DrawCoordinates(c, art.Maple)
	motion := s.Motion()
	if s.carrying() { // she attacks nothing while she is in the air
		others := s.without(s.grip.from)
		motion = base.Motion[position]{Before: others, After: others, Move: rules.None}
	}
	s.drawShades(c, motion)
	for _, square := range s.Position.givenQueens() {
		c.Draw(plate, s.Square(square))
	}
	s.DrawMarks(c)
	if s.Pointed() != base.NoSpot {
		s.drawPointed(c, &motion.After, grid.Square(s.Pointed()))
	}
	s.drawHintedQueen(c)
	s.drawCase(c, motion)
	s.drawQueens(c, motion)
}

// drawShades marks the attacked squares. They fade in and out as queens come and go.
func (s *queensScene) drawShades(c paint.Canvas, motion base.Motion[position]) {
	for square := range s.Grid.Count() {
		opacity := presence(motion, square, shaded)
		if opacity > 0 {
			x, y := s.Grid.XY(square)
			c.Fade(opacity).Tile(shades[(x+y)%2], s.Square(square))
			c.Fade(opacity).Draw(dot, s.PieceArea(square))
		}
	}
}

// drawHintedQueen draws a faint queen where the hint would place one, unless the pointer already shows her.
func (s *queensScene) drawHintedQueen(c paint.Canvas) {
	hint := s.Hint()
	square := grid.Square(hint)
	if hint != rules.None && base.Spot(hint) != s.Pointed() && !s.Position.hasQueen(square) {
		c.Fade(ghostOpacity).Draw(queen, s.Square(square))
	}
}

// DrawOver also sends a queen back toward the case, where that is the hint.
func (s *queensScene) DrawOver(c paint.Canvas) {
	s.Scene.DrawOver(c)
	hint := s.Hint()
	if hint != rules.None && s.Position.hasQueen(grid.Square(hint)) {
		besideQueen := s.Square(grid.Square(hint)).At(0.85, 0.5)
		home := niche(s.Position.count-1, s.Grid.Width)
		base.DrawHintArrow(s.Enter(c), besideQueen, home.Center())
	}
}

// drawCase draws the queens that wait in their niches. The case empties from the top.
func (s *queensScene) drawCase(c paint.Canvas, motion base.Motion[position]) {
	gone := max(motion.Before.count, motion.After.count)
	if s.carrying() {
		gone++
	}
	for index := gone; index < s.Grid.Width; index++ {
		c.Draw(queen, niche(index, s.Grid.Width))
	}
}

// drawQueens draws those on the board, and any that is carried or on her way to or from the case.
func (s *queensScene) drawQueens(c paint.Canvas, motion base.Motion[position]) {
	for square := s.Grid.Count() - 1; square >= 0; square-- {
		if motion.Before.hasQueen(square) && motion.After.hasQueen(square) {
			c.Draw(queen, s.standingArea(square))
		}
	}
	if s.carrying() {
		c.Draw(queen, paint.Around(s.Pointer(), s.Square(0).W, s.Square(0).H))
	}
	if motion.Moving() {
		square := grid.Square(motion.Move)
		area := s.Square(square)
		home := niche(min(motion.Before.count, motion.After.count), s.Grid.Width)
		arrived := presence(motion, square, (*position).hasQueen)
		c.Draw(queen, paint.Around(home.Center().Toward(area.Center(), arrived), area.W, area.H))
	}
}

// standingArea is where to draw the queen on a square. A given one is a little smaller, so that her plate shows.
func (s *queensScene) standingArea(square grid.Square) paint.Rect {
	const givenScale = 0.8
	if s.Position.isGiven(square) {
		return s.PieceArea(square).Scale(givenScale)
	}
	return s.PieceArea(square)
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
func (s *queensScene) drawPointed(c paint.Canvas, p *position, pointed grid.Square) {
	area := s.Square(pointed)
	for _, attacker := range p.attackers(pointed) {
		drawAttack(c, s.Square(attacker).Center(), area.Center(), area.W)
	}
	if !p.free(pointed) {
		return
	}
	for square := range s.Grid.Count() {
		if p.attacks(pointed, square) && !p.attacked(square) {
			c.Draw(ring, s.Square(square))
		}
	}
	c.Fade(ghostOpacity).Draw(queen, area)
}
