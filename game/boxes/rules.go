package boxes

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minDots  = 3
	maxDots  = 9 // a side
	maxBoxes = (maxDots - 1) * (maxDots - 1)
)

// position is the sheet of paper. Its squares are the boxes, and a move is a line.
type position struct {
	shape      *bitboard.Shape
	open       lines        // still to be drawn
	amberLines lines        // drawn by the first player
	amber      bitboard.Set // the boxes of the first player
	turn       game.Player
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(blankSheet(setup.Number(game.SizeKey))), nil
}

func blankSheet(dots int) position {
	shape := bitboard.NewShape(dots - 1)
	return position{shape: shape, open: allLines(shape), turn: game.First}
}

// dots is the grid of the dots, which is one wider than that of the boxes.
func (p *position) dots() grid.Grid { return grid.Of(p.shape.Width + 1) }

// ends returns the two dots that a line joins, the lower or the left one first.
func (p *position) ends(line rules.Move) (from, to grid.Square) {
	x, y := midpoint(p.shape, line)
	return p.dots().At(x/2, y/2), p.dots().At((x+1)/2, (y+1)/2)
}

// closed holds the boxes that have all four sides.
func (p *position) closed() bitboard.Set { return p.shape.All &^ p.open.touched() }

// closes holds the boxes that an open line would close.
func (p *position) closes(line rules.Move) bitboard.Set {
	ripe, _, _ := p.open.bySideCount()
	return beside(p.shape, line) & ripe
}

func (p *position) owner(box grid.Square) game.Player {
	return rules.Owner(p.amber.Has(box), (p.closed() &^ p.amber).Has(box))
}

// author is the player who drew a line, or Nobody.
func (p *position) author(line rules.Move) game.Player {
	byFirst := p.amberLines.has(line)
	return rules.Owner(byFirst, !byFirst && !p.open.has(line))
}

func (p *position) points() (first, second int) {
	return p.amber.Count(), (p.closed() &^ p.amber).Count()
}

func (p *position) Turn() game.Player { return p.turn }

func (p *position) Score() []int {
	first, second := p.points()
	return []int{first, second}
}

func (p *position) Result() game.Result {
	if p.open.touched() != 0 {
		return game.Playing
	}
	return rules.Higher(p.points())
}

func (p *position) Board() string {
	return p.shape.Text(func(box grid.Square) byte { return ".wb"[p.owner(box)] })
}

func (p *position) Moves(moves []rules.Move) []rules.Move { return p.open.list(p.shape, moves) }

func (p *position) Check(line rules.Move) error {
	if !p.open.has(line) {
		return game.Say("boxes.drawn")
	}
	return nil
}

func (p *position) Apply(line rules.Move) {
	adjoining := p.open.toggle(p.shape, line)
	won := adjoining &^ p.open.touched()
	if p.turn == game.First {
		p.amberLines.toggle(p.shape, line)
		p.amber |= won
	}
	if won == 0 {
		p.turn = p.turn.Other()
	}
}

func (p *position) Parse(text string) (rules.Move, bool) {
	dots := p.dots()
	from, to, ok := dots.ParseTwo(text)
	if !ok || from > to || dots.Manhattan(from, to) != 1 {
		return rules.None, false
	}
	fromX, fromY := dots.XY(from)
	toX, toY := dots.XY(to)
	return lineAt(p.shape, fromX+toX, fromY+toY)
}

func (p *position) Format(line rules.Move) string {
	from, to := p.ends(line)
	return p.dots().Name(from) + p.dots().Name(to)
}
