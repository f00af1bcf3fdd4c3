package awari

import (
	"encoding/binary"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// pebbleWorth is the worth of a pebble in the store.
const pebbleWorth = 16

var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Lead:     4 * pebbleWorth,
	Promise:  (*position).promise,
	Verdict:  (*position).verdict,
}

func (p *position) hash() uint64 {
	turn := uint64(p.turn)
	if p.extra {
		turn += 2
	}
	// The first eight pits and the last eight overlap, and together cover them all.
	low := binary.LittleEndian.Uint64(p.pits[:])
	high := binary.LittleEndian.Uint64(p.pits[len(p.pits)-8:])
	return search.Mix(search.Mix(low, high), turn)
}

// lead is the mover's store less the opponent's.
func (p *position) lead() int { return p.stored(p.turn) - p.stored(p.turn.Other()) }

func (p *position) evaluate() int { return pebbleWorth * p.lead() }

// promise favours a move that earns another.
func (p *position) promise(move rules.Move) int {
	bowl := int(move)
	endsInStore := int(p.pits[p.pit(p.turn, bowl)]) == p.bowls-bowl
	if endsInStore && !p.extra {
		return 1
	}
	return 0
}

// verdict knows that a store with half of the pebbles cannot be beaten.
func (p *position) verdict() search.Verdict { return search.Contested(p.lead(), p.inBowls()) }

// inBowls counts the pebbles that are still in play.
func (p *position) inBowls() int {
	return 2*p.bowls*startPebbles - p.stored(game.First) - p.stored(game.Second)
}
