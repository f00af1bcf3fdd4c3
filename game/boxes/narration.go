package boxes

import (
	"slices"
	"strings"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

// In words, a box has the name of the dot at its bottom left corner.
var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

// diagram draws a row of dots and a row of boxes in turn, from the top.
func diagram(state game.State) (rows []game.Message) {
	p := rules.Of[position](state)
	last := 2 * p.shape.Width // in half steps, as midpoint counts
	for y := last; y >= 0; y-- {
		row := "   "
		if y%2 == 0 {
			row = grid.RowName(y/2) + "  "
		}
		for x := range last + 1 {
			row += p.markAt(x, y)
		}
		rows = append(rows, game.Verbatim(strings.TrimRight(row, " ")))
	}
	letters := ""
	for x := range p.dots().Width {
		letters += "   " + grid.ColumnName(x)
	}
	return append(rows, game.Verbatim(letters))
}

// markAt draws the dot, line or box that lies x and y half steps from the bottom left dot.
func (p *position) markAt(x, y int) string {
	betweenColumns := x%2 == 1
	line, isLine := lineAt(p.shape, x, y)
	drawn := isLine && !p.open.has(line)
	switch {
	case drawn && betweenColumns:
		return "---"
	case drawn:
		return "|"
	case isLine && betweenColumns:
		return "   "
	case isLine:
		return " "
	case betweenColumns:
		return " " + board.Initial(p.owner(p.shape.At(x/2, y/2))) + " "
	}
	return "+"
}

// look lists the lines that are drawn or those that are open, whichever are fewer, and the boxes that matter.
func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	dots := p.dots()
	sentences := []game.Message{game.Say("boxes.extent").With("Last", dots.Name(dots.Count()-1))}

	drawn := p.linesWhere(func(line rules.Move) bool { return !p.open.has(line) })
	open := p.linesWhere(p.open.has)
	if len(drawn) <= len(open) {
		sentences = append(sentences, game.Say("boxes.drawnLines").WithMessage("Lines", tell.List(drawn...)))
	} else {
		sentences = append(sentences, game.Say("boxes.openLines").WithMessage("Lines", tell.List(open...)))
	}

	addBoxes := func(id game.MessageID, boxes bitboard.Set) {
		if boxes != 0 {
			sentences = append(sentences, board.SaySquares(id, p.shape.Grid, boxes.Has))
		}
	}
	lackOne, lackTwo, _ := p.open.bySideCount()
	addBoxes("boxes.threeSides", lackOne)
	addBoxes("boxes.twoSides", lackTwo)
	addBoxes("boxes.amberBoxes", p.amber)
	addBoxes("boxes.blueBoxes", p.closed()&^p.amber)
	return sentences
}

// lookAt tells of the box that a dot names. A dot on the top or the right edge names none, so its own lines are told.
func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	dots := p.dots()
	dot, isDot := dots.Parse(strings.ToLower(place))
	if !isDot {
		return game.Message{}, game.Say("boxes.noDot").Quoting("Place", place).With("Last", dots.Name(dots.Count()-1))
	}
	x, y := dots.XY(dot)
	if p.shape.Contains(x, y) {
		return p.describeBox(p.shape.At(x, y)), nil
	}
	open := p.linesWhere(func(line rules.Move) bool {
		from, to := p.ends(line)
		return p.open.has(line) && (from == dot || to == dot)
	})
	return game.Say("boxes.openAtDot").With("Dot", dots.Name(dot)).WithMessage("Lines", tell.List(open...)), nil
}

// describeBox says whose a box is, or which sides it lacks.
func (p *position) describeBox(box grid.Square) game.Message {
	name := p.shape.Name(box)
	if p.closed().Has(box) {
		return board.ByOwner(p.owner(box), "boxes.amberBox", "boxes.blueBox").With("Box", name)
	}
	lacking := p.linesWhere(func(line rules.Move) bool { return p.open.has(line) && beside(p.shape, line).Has(box) })
	return game.Say("boxes.lacks").With("Box", name).WithMessage("Lines", tell.List(lacking...))
}

// linesWhere names the lines that pass a test, in the order of their names.
func (p *position) linesWhere(test func(rules.Move) bool) (names []game.Message) {
	all := allLines(p.shape)
	for _, line := range all.list(p.shape, nil) {
		if test(line) {
			names = append(names, game.Verbatim(p.Format(line)))
		}
	}
	slices.SortFunc(names, func(a, b game.Message) int { return strings.Compare(a.Text, b.Text) })
	return names
}

func happened(before, after game.State) []game.Message {
	earlier := rules.Of[position](before)
	p := rules.Of[position](after)
	from, to := p.ends(rules.LastMove(after))
	sentences := []game.Message{board.SayHop("boxes.joined", p.dots(), from, to)}
	won := p.closed() &^ earlier.closed()
	if won != 0 {
		sentences = append(sentences, board.SaySquares("boxes.closed", p.shape.Grid, won.Has))
	}
	return sentences
}
