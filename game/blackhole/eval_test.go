package blackhole

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var sized = arena.Sized(&Game.Definition)

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{5, 7, 9} {
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

func TestSmallBoardIsWonInNinePlies(t *testing.T) {
	state := rules.Start(opening(5))
	plies := 0
	for ; state.Result() == game.Playing; plies++ {
		advice, err := Game.Advise(t.Context(), state, game.Budget{Nodes: 250_000})
		if err != nil || !advice.Proven || (advice.Value > 0) != (state.Turn() == game.First) {
			t.Fatalf("%s: got %+v, %v; want a proved win for the first player", state.Board(), advice, err)
		}
		state, err = state.Play(advice.Line[0])
		if err != nil {
			t.Fatal(err)
		}
	}
	if plies != 9 || state.Result() != game.FirstWins {
		t.Errorf("the result is %v after %d plies", state.Result(), plies)
	}
}

// playout draws a ship and a direction until they make a move. The list is only for when that keeps failing.
func playout(p *position, random *game.Random) game.Result {
	const patience = 20
	for failures := 0; p.Result() == game.Playing; {
		choice := random.Below(4 * p.ships[p.mover].Count())
		from := nth(p.ships[p.mover], choice/4)
		d := grid.Direction(choice % 4)
		move := rules.Heading(from, d)
		if p.stop(from, d) == from {
			failures++
			if failures < patience {
				continue
			}
			moves := p.Moves(nil)
			move = moves[random.Below(len(moves))]
		}
		failures = 0
		p.Apply(move)
	}
	return p.Result()
}

func BenchmarkArena(b *testing.B)  { arena.Versus(b, sized(7), playout) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(7)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(7)) }

func BenchmarkFit(b *testing.B) {
	arena.Fit(b, sized(7), lead, func(p *position) ([]search.Weight, []int, []int) {
		if p.verdict() != search.Unknown() {
			return nil, nil, nil
		}
		var mine, theirs [termCount]int
		p.count(&mine, &theirs)
		return weights[:], mine[:], theirs[:]
	})
	b.Log(weights)
}

// nth is the square that has n lower ones in a set.
func nth(set bitboard.Wide, n int) grid.Square {
	for range n {
		set = set.Rest()
	}
	return set.First()
}
