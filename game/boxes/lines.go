package boxes

import (
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// lines is a set of lines: for each direction, the boxes whose side that way
// is in it. A line between two boxes is thus held twice, which makes the sides
// of all boxes quick to count.
type lines [4]bitboard.Set

// side is the move, a rules.Heading, that draws one side of a box. A line between
// two boxes is known as the south or the west side of one of them.
func side(shape *bitboard.Shape, box grid.Square, d grid.Direction) rules.Move {
	if d.Ascends() && !shape.Edge[d].Has(box) {
		box = shape.Shift(bitboard.Only(box), d).First()
		d = d.Opposite()
	}
	return rules.Heading(box, d)
}

func (l *lines) has(line rules.Move) bool {
	box, d := rules.SplitHeading(line)
	return l[d].Has(box)
}

// beside returns the one or two boxes of which a line is a side.
func beside(shape *bitboard.Shape, line rules.Move) bitboard.Set {
	box, d := rules.SplitHeading(line)
	return bitboard.Only(box) | shape.Shift(bitboard.Only(box), d)
}

// toggle adds or removes a line, and returns the one or two boxes beside it.
func (l *lines) toggle(shape *bitboard.Shape, line rules.Move) bitboard.Set {
	box, d := rules.SplitHeading(line)
	near := bitboard.Only(box)
	far := shape.Shift(near, d)
	l[d] ^= near
	l[d.Opposite()] ^= far
	return near | far
}

// touched holds the boxes with a side in the set.
func (l *lines) touched() bitboard.Set { return l[0] | l[1] | l[2] | l[3] }

// list appends each line once.
func (l *lines) list(shape *bitboard.Shape, moves []rules.Move) []rules.Move {
	for d := range grid.Direction(len(l)) {
		boxes := l[d]
		if d.Ascends() {
			boxes &= shape.Edge[d]
		}
		for ; boxes != 0; boxes = boxes.Rest() {
			moves = append(moves, rules.Heading(boxes.First(), d))
		}
	}
	return moves
}

// count is the number of lines, each counted once.
func (l *lines) count(shape *bitboard.Shape) int {
	outer := (l[grid.North] & shape.Edge[grid.North]).Count() + (l[grid.East] & shape.Edge[grid.East]).Count()
	return outer + l[grid.South].Count() + l[grid.West].Count()
}

// first returns a line of a set that is not empty.
func (l *lines) first(shape *bitboard.Shape) rules.Move {
	box := l.touched().First()
	d := grid.North
	for !l[d].Has(box) {
		d++
	}
	return side(shape, box, d)
}

// mergeCorners keeps one of the two outer sides of a corner box, since they are alike.
func (l *lines) mergeCorners(shape *bitboard.Shape) {
	capped := l[grid.North]&shape.Edge[grid.North] | l[grid.South]&shape.Edge[grid.South]
	l[grid.East] &^= shape.Edge[grid.East] & capped
	l[grid.West] &^= shape.Edge[grid.West] & capped
}

func allLines(shape *bitboard.Shape) lines { return lines{shape.All, shape.All, shape.All, shape.All} }

// midpoint is the middle of a line, in half steps from the bottom left dot.
// So x is odd on a level line, and y on an upright one.
func midpoint(shape *bitboard.Shape, line rules.Move) (x, y int) {
	box, d := rules.SplitHeading(line)
	x, y = shape.XY(box)
	dx, dy := d.Offset()
	return 2*x + 1 + dx, 2*y + 1 + dy
}

// lineAt undoes midpoint, if a line has its middle there.
func lineAt(shape *bitboard.Shape, x, y int) (rules.Move, bool) {
	for _, d := range grid.Directions {
		dx, dy := d.Offset()
		column := x - 1 - dx
		row := y - 1 - dy
		if column%2 == 0 && row%2 == 0 && shape.Contains(column/2, row/2) {
			return side(shape, shape.At(column/2, row/2), d), true
		}
	}
	return rules.None, false
}

// bySideCount returns the boxes with one side in the set, with two, and with more. It counts for all boxes at once.
func (l *lines) bySideCount() (one, two, more bitboard.Set) {
	north := l[grid.North]
	east := l[grid.East]
	south := l[grid.South]
	west := l[grid.West]
	several := (north & east) | (south & west) | ((north | east) & (south | west))
	more = (north & east & (south | west)) | (south & west & (north | east))
	return (north | east | south | west) &^ several, several &^ more, more
}
