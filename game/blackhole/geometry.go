package blackhole

import (
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// ray is the way from a square to the edge, or to the hole if that comes first.
type ray struct {
	squares bitboard.Wide
	end     grid.Square
}

// geometry is what all positions of one game share.
type geometry struct {
	rules.Headings
	hole grid.Square
	goal uint8 // the number of ships to get into the hole
	rays [maxSize * maxSize][len(grid.Directions)]ray
	// strides are what a step in each direction adds to a square's number, and inner are the squares that can take it.
	strides [len(grid.Directions)]grid.Square
	inner   [len(grid.Directions)]bitboard.Wide
	// across holds the hole's row and its column, each without the hole. They are the lanes, and the kerbs run
	// beside them. A slide in direction d crosses across[d&1].
	across                       [2]bitboard.Wide
	lanes, kerbs, edges, corners bitboard.Wide
}

func newGeometry(size int) *geometry {
	g := &geometry{
		Headings: rules.Headings{Grid: grid.Of(size)},
		hole:     grid.Square(size * size / 2),
		goal:     uint8(size / 2),
	}
	g.markZones()
	for _, d := range grid.Directions {
		g.strides[d] = g.At(d.Offset())
		for from := range g.Count() {
			g.rays[from][d] = g.rayFrom(from, d)
			if _, inside := g.Step(from, d); inside {
				g.inner[d] = g.inner[d].Or(bitboard.OnlyWide(from))
			}
		}
	}
	return g
}

// markZones sorts the squares by how many columns and rows they are from the hole.
func (g *geometry) markZones() {
	zone := func(test func(columns, rows int) bool) bitboard.Wide {
		return bitboard.Where(g.Grid, func(x, y int) bool { return test(g.Apart(g.At(x, y), g.hole)) })
	}
	farthest := g.Width / 2
	g.across[0] = zone(func(columns, rows int) bool { return rows == 0 && columns > 0 })
	g.across[1] = zone(func(columns, rows int) bool { return columns == 0 && rows > 0 })
	g.lanes = g.across[0].Or(g.across[1])
	g.kerbs = zone(func(columns, rows int) bool { return min(columns, rows) == 1 })
	g.edges = zone(func(columns, rows int) bool { return max(columns, rows) == farthest })
	g.corners = zone(func(columns, rows int) bool { return min(columns, rows) == farthest })
}

// rayFrom walks from a square in a direction, as far as a ship could go on an empty board.
func (g *geometry) rayFrom(from grid.Square, d grid.Direction) ray {
	way := ray{end: from}
	for {
		next, inside := g.Step(way.end, d)
		if !inside {
			return way
		}
		way.squares = way.squares.Or(bitboard.OnlyWide(next))
		way.end = next
		if next == g.hole {
			return way
		}
	}
}

// behind returns the squares from which one step in a direction leads into a set.
func (g *geometry) behind(set bitboard.Wide, d grid.Direction) bitboard.Wide {
	if d.Ascends() {
		return set.Down(int(g.strides[d])).And(g.inner[d])
	}
	return set.Up(int(-g.strides[d])).And(g.inner[d])
}
