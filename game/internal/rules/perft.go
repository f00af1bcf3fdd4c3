package rules

import (
	"context"

	"parlour/game"
)

// counter walks the tree of moves with one slot a ply, so that it allocates nothing per node.
type counter[P any, R Position[P]] struct {
	ctx       context.Context
	positions []P
	moves     [][]Move
	visited   int
	err       error
}

func (c *counter[P, R]) count(depth int) uint64 {
	const pollEvery = 1024
	c.visited++
	if c.visited%pollEvery == 0 {
		c.err = c.ctx.Err()
	}
	position := R(&c.positions[depth])
	if depth == 0 {
		return 1
	}
	if position.Result() != game.Playing {
		return 0
	}
	c.moves[depth] = position.Moves(c.moves[depth][:0])
	if depth == 1 {
		return uint64(len(c.moves[depth]))
	}
	var total uint64
	for _, move := range c.moves[depth] {
		if c.err != nil {
			break
		}
		c.positions[depth-1] = c.positions[depth]
		R(&c.positions[depth-1]).Apply(move)
		total += c.count(depth - 1)
	}
	return total
}
