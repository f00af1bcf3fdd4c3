package boxes

import (
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// web is the lines still open, seen as the threads that tie boxes to each
// other and to the edge. It sorts the boxes by how many sides they lack.
type web struct {
	shape *bitboard.Shape
	open  lines
	// A ripe box lacks one side, and a link two. A joint lacks more.
	ripe, links, joints bitboard.Set
}

// web returns the open lines of a position as a web.
func (p *position) web() web { return webOf(p.shape, p.open) }

func webOf(shape *bitboard.Shape, open lines) web {
	ripe, links, joints := open.bySideCount()
	return web{shape: shape, open: open, ripe: ripe, links: links, joints: joints}
}

// classify sorts the boxes anew, after the open lines have changed.
func (w *web) classify() { w.ripe, w.links, w.joints = w.open.bySideCount() }

// draw takes a line out of the web.
func (w *web) draw(line rules.Move) {
	w.open.toggle(w.shape, line)
	w.classify()
}

// take closes a set of boxes.
func (w *web) take(boxes bitboard.Set) {
	w.open = w.without(boxes)
	w.classify()
}

// without returns the open lines that are no side of any of the boxes.
func (w *web) without(boxes bitboard.Set) lines {
	return lines{
		w.open[grid.North] &^ (boxes | w.shape.Shift(boxes, grid.South)),
		w.open[grid.East] &^ (boxes | w.shape.Shift(boxes, grid.West)),
		w.open[grid.South] &^ (boxes | w.shape.Shift(boxes, grid.North)),
		w.open[grid.West] &^ (boxes | w.shape.Shift(boxes, grid.East)),
	}
}

// safe returns the lines that give no box its third side.
func (w *web) safe() lines { return w.without(w.links | w.ripe) }

// tied returns the boxes that share an open line with one of a set.
func (w *web) tied(boxes bitboard.Set) bitboard.Set {
	return w.shape.Shift(boxes&w.open[grid.North], grid.North) |
		w.shape.Shift(boxes&w.open[grid.East], grid.East) |
		w.shape.Shift(boxes&w.open[grid.South], grid.South) |
		w.shape.Shift(boxes&w.open[grid.West], grid.West)
}

// chain returns the links that would fall one after another with a set of them.
func (w *web) chain(links bitboard.Set) bitboard.Set { return w.reach(links, w.links) }

// reach returns some boxes, with all that open lines tie them to through the allowed ones.
func (w *web) reach(boxes, allowed bitboard.Set) bitboard.Set {
	for fresh := boxes; fresh != 0; boxes |= fresh {
		fresh = w.tied(fresh) & allowed &^ boxes
	}
	return boxes
}

// isLoop reports whether a chain closes on itself.
func (w *web) isLoop(chain bitboard.Set) bool {
	var toEdge bitboard.Set
	for _, d := range grid.Directions {
		toEdge |= w.open[d] & w.shape.Edge[d]
	}
	return chain&toEdge == 0 && w.tied(chain) == chain
}

// exit returns an open side of a box that does not lead into a set of boxes. There must be one.
func (w *web) exit(box, avoided bitboard.Set) rules.Move {
	d := grid.North
	for w.open[d]&box == 0 || w.shape.Shift(box, d)&avoided != 0 {
		d++
	}
	return side(w.shape, box.First(), d)
}

// The boxes that it costs to double-deal: to leave the end of a chain or a
// loop to the opponent, who must then move again and open the next.
const chainFee, loopFee = 2, 4

// offer returns the fee if a ripe box starts the last two of a chain or the
// last four of a loop, with the line that declines them. Otherwise it is zero.
func (w *web) offer(box bitboard.Set) (fee int, decline rules.Move) {
	second := w.tied(box) & w.links
	if second == 0 {
		return 0, rules.None
	}
	third := w.tied(second) &^ box
	switch {
	case third&(w.links|w.ripe) == 0:
		return chainFee, w.exit(second, box)
	case third&w.links != 0 && w.tied(third)&w.ripe != 0:
		return loopFee, w.exit(second, box)
	}
	return 0, rules.None
}

// harvest returns the line to take a ripe box with. That is never wrong unless
// it spoils the last chance to double-deal; only then is there a fee and a line that declines.
func (w *web) harvest() (take, decline rules.Move, fee int) {
	var dearest bitboard.Set
	for rest := w.ripe; rest != 0; rest = rest.Rest() {
		box := bitboard.Only(rest.First())
		boxFee, boxDecline := w.offer(box)
		if boxFee == 0 {
			return w.exit(box, 0), rules.None, 0
		}
		if boxFee > fee {
			dearest = box
			decline = boxDecline
			fee = boxFee
		}
	}
	ends := fee / 2            // a chain on offer has one ripe box, and a loop two
	if w.ripe.Count() > ends { // another offer will remain, at no higher fee
		return w.exit(dearest, 0), rules.None, 0
	}
	return w.exit(dearest, 0), decline, fee
}

// opening returns the line to give a chain away with. Two boxes are cut in the
// middle, so that they cannot be declined; in any other chain all lines are alike.
func (w *web) opening(chain bitboard.Set) rules.Move {
	first := bitboard.Only(chain.First())
	if chain.Count() == 2 {
		for _, d := range grid.Directions {
			if w.shape.Shift(first&w.open[d], d)&chain != 0 {
				return side(w.shape, chain.First(), d)
			}
		}
	}
	return w.exit(first, 0)
}
