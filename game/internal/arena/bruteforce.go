package arena

import (
	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// bruteForce is minimax on the rules alone. It remembers whole positions, so it shares nothing with what it checks.
type bruteForce[P comparable, R rules.Position[P]] struct {
	known map[P]search.Outcome
	left  int // positions; below zero, it has given up and its answer means nothing
	// deepening looks one ply further at a time, and not down each line to its end.
	deepening bool
}

func (b *bruteForce[P, R]) outcome(state game.State, player game.Player) search.Outcome {
	position := rules.Of[P](state)
	if b.deepening {
		return b.deepen(&position, player)
	}
	return b.solve(&position, player)
}

func (b *bruteForce[P, R]) solve(position R, player game.Player) search.Outcome {
	result := position.Result()
	if result != game.Playing {
		return search.OutcomeFor(player, result)
	}
	mover := position.Turn()
	best, known := b.known[*position]
	if !known {
		best = search.Loss
		b.left--
		child := new(P)
		for _, move := range position.Moves(nil) {
			if best == search.Win || b.left < 0 {
				break
			}
			*child = *position
			R(child).Apply(move)
			best = max(best, b.solve(child, mover))
		}
		if b.left >= 0 {
			b.known[*position] = best
		}
	}
	if mover != player {
		return -best
	}
	return best
}

// deepen looks further and further, until one player can force a win or both can force a draw.
func (b *bruteForce[P, R]) deepen(position R, player game.Player) search.Outcome {
	for plies := 0; b.left >= 0; plies++ {
		switch {
		case b.forces(position, player, search.Win, plies):
			return search.Win
		case b.forces(position, player.Other(), search.Win, plies):
			return search.Loss
		case b.forces(position, player, search.Draw, plies) && b.forces(position, player.Other(), search.Draw, plies):
			return search.Draw
		}
	}
	return search.Draw
}

// forces reports whether a player can end the game within so many plies, and with at least an outcome.
func (b *bruteForce[P, R]) forces(position R, player game.Player, least search.Outcome, plies int) bool {
	result := position.Result()
	if result != game.Playing {
		return search.OutcomeFor(player, result) >= least
	}
	if plies == 0 || b.left < 0 {
		return false
	}
	b.left--
	chooses := position.Turn() == player
	child := new(P)
	for _, move := range position.Moves(nil) {
		*child = *position
		R(child).Apply(move)
		if b.forces(child, player, least, plies-1) == chooses {
			return chooses
		}
	}
	return !chooses
}
