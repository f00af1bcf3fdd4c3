package hunt

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/search"
)

const (
	// What the fox gains by each square of its room, each exit, and each step between it and a hound.
	roomWorth, exitWorth, distanceWorth = 12, 15, 20
	// moveWorth is what the hounds gain by each move that they have left.
	moveWorth = 16
)

// knowledge serves the lower strengths, and full strength until its table is complete.
var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Lead:     8 * roomWorth,
	// A trap takes many careful moves, so hounds that misjudged as much as usual would never close one.
	Levels: map[game.Strength]search.Level{
		game.Easy:   {Depth: 2, Noise: 10, Whim: 4},
		game.Medium: {Depth: 5, Noise: 12},
	},
}

// hash fits the whole position into one word: two bits for the turn, five for the moves made and six for the fox.
func (p *position) hash() uint64 {
	return uint64(p.hounds)<<13 | uint64(p.fox)<<7 | uint64(p.made)<<2 | uint64(p.turn)
}

// evaluate sets the fox's freedom against the moves that the hounds have left.
func (p *position) evaluate() int {
	freedom := roomWorth*p.room().Count() + exitWorth*p.exits(p.fox).Count() - moveWorth*p.movesLeft()
	freedom += distanceWorth * p.distanceToPack()
	if p.turn == foxTurn {
		return freedom
	}
	return -freedom
}

// distanceToPack adds up the steps from the fox to each hound.
func (p *position) distanceToPack() (sum int) {
	for hounds := p.hounds; hounds != 0; hounds = hounds.Rest() {
		sum += int(p.steps[p.fox][hounds.First()])
	}
	return sum
}

// room returns the squares that the fox can reach no later than any hound.
func (p *position) room() bitboard.Set {
	room := bitboard.Only(p.fox)
	watched := p.hounds
	for {
		wider := room | (p.shape.Spread(room) &^ watched)
		if wider == room {
			return room
		}
		room = wider
		watched = p.shape.Spread(watched)
	}
}
