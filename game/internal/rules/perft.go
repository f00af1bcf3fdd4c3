package rules

import (
	"context"

	"parlour/game"
)

// counter walks the tree of moves and counts its leaves.
// It reuses one position and one list of moves for each depth, so that it allocates next to nothing.
type counter[P any, R Position[P]] struct {
	ctx       context.Context
	positions []P
	moves     [][]Move
	visited   int
	err       error // of the context, once it has ended
}

// count returns how many sequences of that many moves start from c.positions[depth].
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

func (s *state[P, R]) Perft(ctx context.Context, depth int) (uint64, error) {
	c := counter[P, R]{ctx: ctx, positions: make([]P, depth+1), moves: make([][]Move, depth+1)}
	c.positions[depth] = s.position
	count := c.count(depth)
	return count, c.err
}
