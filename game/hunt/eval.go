package hunt

import (
	"context"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// What the fox gains by each square of its room, each exit, and each step between it and a hound.
const roomWorth, exitWorth, distanceWorth = 12, 15, 20

// knowledge serves the lower strengths, and full strength until its table is complete.
var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Lead:     8 * roomWorth,
	// A trap takes many careful moves, so hounds that misjudged as much as usual would never close one.
	Levels: map[game.Strength]search.Level{game.Easy: {Depth: 2, Noise: 10, Whim: 4}, game.Medium: {Depth: 5, Noise: 12}},
}

// advise answers from the table if the budget allows for one, and else by search.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	const glanceNodes = 5000
	p, guess := rules.Of[position](state), search.Adviser(knowledge)
	if budget.Strength != game.Hard || budget.Nodes > 0 && budget.Nodes < packCount(p.Count()) {
		return guess(ctx, state, budget)
	}
	solved := &tables[p.Width]
	if !solved.step(p.geometry) { // the time may run out before the table is complete
		glance, err := guess(ctx, state, game.Budget{Nodes: min(glanceNodes, packCount(p.Count())), Seed: budget.Seed})
		if err != nil || !solved.build(ctx, p.geometry) {
			return glance, err
		}
	}
	moves := p.Moves(nil)
	game.Shuffle(game.NewRandom(budget.Seed), moves)
	move, needed := solved.best(&p, moves)
	advice := game.Advice{Line: rules.Line(state, []rules.Move{move}), Value: game.Certain, Proven: true, Depth: 1, Nodes: len(moves)}
	if (needed <= p.movesLeft()) != (p.turn == houndsTurn) {
		advice.Value = -game.Certain
	}
	return advice, nil
}

func (p *position) hash() uint64 {
	return uint64(p.hounds)<<13 | uint64(p.fox)<<7 | uint64(p.made)<<2 | uint64(p.turn)
}

// evaluate sets the fox's freedom against the moves that the hounds have left.
func (p *position) evaluate() int {
	const moveWorth = 16
	freedom := roomWorth*p.room() + exitWorth*p.exits(p.fox).Count() - moveWorth*p.movesLeft()
	for hounds := p.hounds; hounds != 0; hounds = hounds.Rest() {
		freedom += distanceWorth * int(p.steps[p.fox][hounds.First()])
	}
	if p.turn == foxTurn {
		return freedom
	}
	return -freedom
}

// room counts the squares that the fox can reach no later than any hound.
func (p *position) room() int {
	room, watched := bitboard.Only(p.fox), p.hounds
	for {
		wider := room | p.shape.Spread(room)&^watched
		if wider == room {
			return room.Count()
		}
		room, watched = wider, p.shape.Spread(watched)
	}
}
