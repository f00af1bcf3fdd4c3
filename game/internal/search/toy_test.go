package search

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/network"
	"parlour/game/internal/rules"
)

// toy is a game made of random numbers. Its paths cross, some moves earn
// another, and it can end early, in a draw too.
type toy struct {
	seed        uint64
	left, place int // the plies until it must end, and which of that ply's positions it is
	width       int // how many positions a ply has
	turn        game.Player
}

func smallToy(seed int) toy { return toy{seed: uint64(seed), left: 9, width: 30, turn: game.First} }

// endlessToy is beyond any search.
func endlessToy() toy { return toy{left: 200, width: 1 << 40, turn: game.First} }

func (p *toy) hash() uint64 {
	return Mix(Mix(p.seed, uint64(p.place)), uint64(p.left)<<2|uint64(p.turn))
}

// roll is a number below n that depends only on the position and the question.
func (p *toy) roll(question, n int) int {
	return game.NewRandom(Mix(p.hash(), uint64(question))).Below(n)
}

// The questions, apart from where each move leads.
const (
	ends = -1 - iota
	result
	choices
	worth
	known
	difficulty
)

func (p *toy) Result() game.Result {
	if p.left > 0 && (p.left > 7 || p.roll(ends, 8) > 0) {
		return game.Playing
	}
	return [...]game.Result{game.FirstWins, game.Draw, game.SecondWins}[p.roll(result, 3)]
}

func (p *toy) Moves(moves []rules.Move) []rules.Move {
	for move := range 1 + p.roll(choices, 6) {
		moves = append(moves, rules.Move(move))
	}
	return moves
}

func (p *toy) Apply(move rules.Move) {
	p.place = p.roll(int(move), p.width)
	if p.place%5 > 0 {
		p.turn = p.turn.Other()
	}
	p.left--
}

func (p *toy) Turn() game.Player                  { return p.turn }
func (p *toy) Board() string                      { return fmt.Sprint(*p) }
func (*toy) Score() []int                         { return nil }
func (*toy) Check(rules.Move) error               { return nil }
func (*toy) Format(move rules.Move) string        { return string('a' + rune(move)) }
func (*toy) Parse(text string) (rules.Move, bool) { return rules.Move(text[0] - 'a'), true }

// truth is the mover's outcome with best play, and how many plies that lasts if
// the winner hurries and the loser does not.
type truth struct {
	outcome Outcome
	plies   int
}

func (t truth) score() int { return int(t.outcome) * (finished - t.plies) }

// minimax remembers the truth of whole positions.
type minimax map[toy]truth

func (m minimax) of(p toy) truth {
	best, found := m[p]
	if found {
		return best
	}
	for i, move := range p.Moves(nil) {
		if next := m.after(p, move); i == 0 || next.score() > best.score() {
			best = next
		}
	}
	m[p] = best
	return best
}

func (m minimax) after(p toy, move rules.Move) truth {
	mover := p.turn
	p.Apply(move)
	if p.Result() != game.Playing {
		return truth{OutcomeFor(mover, p.Result()), 1}
	}
	next := m.of(p)
	next.plies++
	if p.turn != mover {
		next.outcome = -next.outcome
	}
	return next
}

// ignorant evaluates at random.
func ignorant() Knowledge[toy] {
	return Knowledge[toy]{Hash: (*toy).hash, Lead: 100, Evaluate: func(p *toy) int { return p.roll(worth, 401) - 200 }}
}

// misguided is wrong about all that it may be wrong about.
func misguided() Knowledge[toy] {
	k := ignorant()
	k.Reduce = true
	k.Evaluate = func(p *toy) int { return (p.roll(worth, 5) - 2) * maxEvaluation }
	k.Promise = func(p *toy, move rules.Move) int { return p.roll(100+int(move), 3) - 1 }
	k.Forcing = func(_ *toy, moves []rules.Move) []rules.Move { return append(moves, 0) }
	return k
}

// informed is misguided, but knows something certain about half of the positions.
func informed(m minimax) Knowledge[toy] {
	var guard sync.Mutex // for m, as a search has several goroutines
	k := misguided()
	k.Verdict = func(p *toy) Verdict {
		guard.Lock()
		defer guard.Unlock()
		t := m.of(*p)
		return [...]Verdict{
			Exactly(t.outcome, t.plies), Exactly(t.outcome, 0),
			{Least: t.outcome, Most: Win}, {Least: Loss, Most: t.outcome},
			Unknown(), Unknown(), Unknown(), Unknown(),
		}[p.roll(known, 8)]
	}
	return k
}

func ask(ctx context.Context, t *testing.T, k Knowledge[toy], p toy, budget game.Budget) (game.Advice, rules.Move) {
	t.Helper()
	advice, err := Adviser(k)(ctx, rules.Start(p), budget)
	if err != nil || len(advice.Line) != 1 {
		t.Fatalf("%v: got %+v, %v", p, advice, err)
	}
	move, _ := p.Parse(string(advice.Line[0]))
	if int(move) >= len(p.Moves(nil)) {
		t.Fatalf("%v: %s is no move", p, advice.Line[0])
	}
	return advice, move
}

// untrained has a network of random weights, which the search trusts as if it were good.
func untrained() Knowledge[toy] {
	k := misguided()
	learnt := network.NewTrainer(1, network.Mirrors(8)).Network
	k.Network = func(*toy) *network.Network { return learnt }
	k.Variety = 30
	k.Picture = func(p *toy, picture *network.Picture) { picture.Planes[0] = bitboard.Set(scramble(p.hash())).Wide() }
	return k
}

// studious has a Study that spends visits, and keeps notes under the hashes of the positions themselves.
func studious() Knowledge[toy] {
	k := misguided()
	k.Study = func(p *toy, desk Desk) int {
		if desk.Recall(p.hash()) == 0 && desk.Visit() && desk.Visit() {
			desk.Note(p.hash(), uint32(1+p.roll(worth, 401)), 1)
		}
		return 200 - int(desk.Recall(p.hash()))
	}
	return k
}

// solving always searches to the end.
func solving() Knowledge[toy] {
	k := misguided()
	k.NearEnd = func(*toy) bool { return true }
	return k
}
