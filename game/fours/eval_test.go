package fours

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

var sized = arena.Sized(&Game.Definition)

func TestSmallBoardIsPerfect(t *testing.T) { arena.CheckPerfect[position](t, sized(3), 1) }

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{4, 5, 7} {
		arena.CheckEndgames[position](t, sized(size), 2)
	}
}

// playout draws squares from a list, and strikes out those that it finds to be no move any more.
func playout(p *position, random *game.Random) game.Result {
	var room [maxSize * maxSize]rules.Move
	for moves := p.Moves(room[:0]); p.open() != 0; {
		if i := random.Below(len(moves)); p.cross(moves[i])&p.open() != 0 {
			p.Apply(moves[i])
		} else {
			moves[i] = moves[len(moves)-1]
			moves = moves[:len(moves)-1]
		}
	}
	return p.Result()
}

func BenchmarkArena(b *testing.B)  { arena.Versus(b, sized(5), playout) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(5)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(5)) }
