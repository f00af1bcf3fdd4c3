package bridge

import (
	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
)

// The kinds of merchant.
const (
	young = iota
	middleAged
	old
)

// letters stand for the kinds in a move.
const letters = "ymo"

// capacity is the most merchants that the bridge bears.
const capacity = 3

// paces are the minutes that each kind takes to cross.
var paces = [...]int{young: 2, middleAged: 5, old: 10}

type position struct {
	crossing.Journey
	minutes int // summed over the crossings so far
}

func start(setup *game.Setup) (game.State, error) {
	all := crossing.Party{
		young:      setup.Number(youngKey),
		middleAged: setup.Number(middleKey),
		old:        setup.Number(oldKey),
	}
	if all.Size() == 0 {
		return nil, setup.Wrong(youngKey, game.Say("bridge.noMerchant"))
	}
	return rules.Start(position{Journey: crossing.Begin(letters, all, capacity)}), nil
}

// duration is the time of a crossing: that of its slowest merchant.
func duration(move rules.Move) int {
	slowest := 0
	for kind, count := range crossing.Load(move) {
		if count > 0 {
			slowest = paces[kind]
		}
	}
	return slowest
}

func (p *position) Score() []int { return []int{p.minutes} }

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for load := range p.Loads() {
		moves = append(moves, load.Move())
	}
	return moves
}

func (p *position) Check(move rules.Move) error { return p.CheckLoad(crossing.Load(move)) }

func (p *position) Apply(move rules.Move) {
	p.Journey.Apply(move)
	p.minutes += duration(move)
}
