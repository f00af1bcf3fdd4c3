package pykkari

import (
	"context"
	"fmt"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/method"
	"parlour/game/internal/rules"
)

// turnsToLeft is how many turns to the right make one to the left.
const turnsToLeft = 3

// nextStage gives the shortest win in parts: a straight walk, the turns before the next, or the painting.
func nextStage(ctx context.Context, state game.State) (game.Reason, error) {
	advice, err := advise(ctx, state, game.Budget{})
	if err != nil {
		return game.Reason{}, err
	}
	moves := method.Numbers(state, advice.Line)
	command := moves[0]
	change := slices.IndexFunc(moves, func(move rules.Move) bool { return move != command })
	if change >= 0 {
		moves = moves[:change]
	}
	after := rules.Of[position](state)
	for _, move := range moves {
		after.Apply(move)
	}

	goal := after.centre()
	var id game.MessageID
	switch {
	case command == paintFloor:
		id = "pykkari.arrived"
	case command == turnRight && len(moves) == turnsToLeft:
		id = "pykkari.turnLeft"
	case command == turnRight:
		id = "pykkari.turn"
	case after.robot == goal:
		id = "pykkari.straight"
	default:
		id = "pykkari.level"
		goal = after.robot
	}
	return method.Stage(state, moves, game.Say(id), after.placeName(goal)), nil
}

// placeName writes a square as parsePlace reads it, such as "4,3".
func (p *position) placeName(square grid.Square) string {
	x, y := p.place(square)
	return fmt.Sprintf("%d,%d", x, y)
}

// blame tells a wrong step, turn or painting by where the centre lies.
func blame(_ context.Context, before game.State, played, _ game.Move) (game.Reason, bool) {
	p := rules.Of[position](before)
	command := method.Number(before, played)
	facesCentre := p.toCentre(p.ahead()) < p.toCentre(p.robot)
	var id game.MessageID
	switch {
	case command == step && !facesCentre:
		id = "pykkari.away"
	case command == turnRight && facesCentre:
		id = "pykkari.turnedEarly"
	case command == paintFloor && p.robot != p.centre():
		id = "pykkari.paintedEarly"
	default:
		return game.Reason{}, false
	}
	return method.Fault(played, game.Say(id), p.placeName(p.centre())), true
}
