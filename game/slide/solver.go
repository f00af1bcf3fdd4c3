package slide

import (
	"context"

	"parlour/game"
	"parlour/game/internal/beam"
	"parlour/game/internal/rules"
)

// advise solves the puzzle as a person would, and then shortens that while there is time.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	g := newGuide(p.size)
	solution := beam.Shorten(ctx, g, []node{g.start(&p)}, solveByHand(p), budget)
	return solution.Advice(state, func(step beam.Step) rules.Move { return rules.Move(step) }), nil
}

// node is a position with the running totals that the search needs.
type node struct {
	tiles [maxCells]tile
	gap   uint8
	// bound is the tiles' steps from home, and a detour for each that must leave its line to let another by.
	bound uint8
	// score and hash are only compared with those of other nodes, so both count from the start.
	score int16
	hash  uint64
}

// detour is the moves that a tile needs to leave its line and come back.
const detour = 2

// start makes the node of a position.
func (g *guide) start(p *position) node {
	n := node{tiles: p.tiles, gap: uint8(p.gap)}
	for cell, t := range p.cells() {
		n.bound += uint8(g.distance[t][cell])
	}
	for i := range 2 * g.size {
		n.bound += uint8(detour * g.conflicts(&n, &g.lines[i]))
	}
	return n
}

// after returns the bound and the score that sliding the tile in a cell would leave.
func (g *guide) after(n *node, from uint8) (bound, score int) {
	t := n.tiles[from]
	to := n.gap

	// A slide up or down crosses from row to row, and one sideways from column to column.
	// The conflicts change only if the tile enters or leaves its home line.
	crossed := &g.row
	if g.row[from] == g.row[to] {
		crossed = &g.column
	}
	newConflicts := 0
	home := crossed[t.home()]
	if home == crossed[from] || home == crossed[to] {
		newConflicts -= g.conflicts(n, &g.lines[home])
		n.tiles[from] = noTile
		n.tiles[to] = t
		newConflicts += g.conflicts(n, &g.lines[home])
		n.tiles[from] = t
		n.tiles[to] = noTile
	}

	newDistance := int(g.distance[t][to] - g.distance[t][from])
	newScore := g.tileScore(n, t, to, from) - g.tileScore(n, t, from, to)
	bound = int(n.bound) + newDistance + detour*newConflicts
	score = int(n.score) + newScore + conflictScore*newConflicts
	return bound, score
}

// Expand offers each tile beside the gap, but for the one that has just slid.
func (g *guide) Expand(n *node, last beam.Step, offers *beam.Offers) {
	for _, from := range g.neighbours[n.gap] {
		step := beam.Step(n.tiles[from])
		if step != last {
			bound, score := g.after(n, from)
			offers.Add(step, bound, score)
		}
	}
}

// Apply slides a tile, and brings the running totals up to date.
func (g *guide) Apply(n *node, step beam.Step) uint64 {
	t := tile(step)
	to := n.gap
	for _, from := range g.neighbours[to] {
		if n.tiles[from] == t {
			bound, score := g.after(n, from)
			n.bound = uint8(bound)
			n.score = int16(score)
			n.tiles[from] = noTile
			n.tiles[to] = t
			n.gap = from
			n.hash ^= g.keys[t][from] ^ g.keys[t][to]
			break
		}
	}
	return n.hash
}
