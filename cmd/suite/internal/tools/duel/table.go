package main

import (
	"fmt"
	"slices"
	"strings"

	"parlour/game"
)

// The players, as the protocol numbers them. Nobody is to move once a game is over.
const (
	nobody = iota
	firstPlayer
	secondPlayer
)

// openingMoves is how many random moves begin a game.
const openingMoves = 2

// table is two engines at one board.
type table struct {
	ours, rival engine
	code        string
}

// record is a finished game.
type record struct {
	code  string
	moves []string
	// points are ours: 1 for a win and a half for a draw.
	points float64
}

// play plays the opening of a seed to the end, with our engine on one side.
func (t table) play(seed, ourSide int) record {
	played := record{code: fmt.Sprint(t.code, " seed=", seed)}
	t.tellBoth("new", played.code)
	random := game.NewRandom(uint64(seed))
	for turn := t.ours.show().Turn; turn != nobody; turn = t.ours.show().Turn {
		var move string
		switch {
		case len(played.moves) < openingMoves:
			legal := slices.Sorted(strings.FieldsSeq(t.ours.ask("moves")))
			move = legal[random.Below(len(legal))]
		case turn == ourSide:
			move = t.ours.best(*moveTime).Move
		default:
			move = t.rival.best(*moveTime).Move
		}
		t.tellBoth("play", move)
		played.moves = append(played.moves, move)
	}
	switch t.rival.show().Result {
	case fmt.Sprint(ourSide):
		played.points = win
	case "draw":
		played.points = draw
	}
	return played
}

func (t table) tellBoth(words ...string) {
	t.ours.ask(words...)
	t.rival.ask(words...)
}

// usualProof is the median of firstProof over some games.
func (e engine) usualProof(games []record) int {
	var numbers []int
	for _, played := range games {
		numbers = append(numbers, e.firstProof(played))
	}
	slices.Sort(numbers)
	return numbers[len(numbers)/2]
}

// firstProof goes back through a game. It returns the number of the move from which on the result is always proved.
func (e engine) firstProof(played record) int {
	const second = 1000
	e.ask("new", played.code)
	e.ask("play", strings.Join(played.moves, " "))
	for number := len(played.moves); number > 0; number-- {
		e.ask("undo")
		if e.best(second).Proven == "" {
			return number + 1
		}
	}
	return 1
}
