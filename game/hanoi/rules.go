package hanoi

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

const (
	maxDiscs = 10
	noDisc   = -1
)

// rod counts from 0; the notation counts from 1.
type rod int

const (
	goal     rod = 1
	rodCount rod = 3
)

// third is the rod that is neither of two. The numbers of all three add up to rodCount.
func third(a, b rod) rod { return rodCount - a - b }

// position says which rod each disc is on. Disc 0 is the smallest.
type position struct {
	rules.Solo
	discs int
	rods  [maxDiscs]rod
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(position{discs: setup.Number("discs")}), nil
}

// top returns the smallest disc on a rod, or noDisc if it is empty.
func (p *position) top(r rod) int { return slices.Index(p.rods[:p.discs], r) }

func (p *position) Result() game.Result {
	return rules.WonIf(!slices.ContainsFunc(p.rods[:p.discs], func(r rod) bool { return r != goal }))
}

func (p *position) Board() string {
	board := make([]byte, p.discs)
	for disc := range board {
		board[disc] = '1' + byte(p.rods[disc])
	}
	return string(board)
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for from := range rodCount {
		for to := range rodCount {
			if p.top(from) != noDisc && (p.top(to) == noDisc || p.top(to) > p.top(from)) {
				moves = append(moves, rules.Pair(from, to))
			}
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	from, to := rules.Split[rod, rod](move)
	switch {
	case p.top(from) == noDisc:
		return game.Say("hanoi.emptyRod")
	case from == to:
		return game.Say("hanoi.sameRod")
	case p.top(to) != noDisc && p.top(to) < p.top(from):
		return game.Say("hanoi.smaller")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	from, to := rules.Split[rod, rod](move)
	p.rods[p.top(from)] = to
}

func (*position) Parse(text string) (rules.Move, bool) {
	if len(text) != 2 {
		return 0, false
	}
	from, to := rod(text[0]-'1'), rod(text[1]-'1')
	return rules.Pair(from, to), from < rodCount && to < rodCount
}

func (*position) Format(move rules.Move) string {
	from, to := rules.Split[rod, rod](move)
	return string([]byte{'1' + byte(from), '1' + byte(to)})
}
