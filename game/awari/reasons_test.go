package awari

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

// The claims are checked on the board's text and the score alone.

func played(state game.State, move game.Move) game.State {
	next, _ := state.Play(move)
	return next
}

// row is a player's bowls, and then their store.
func row(state game.State, player game.Player) (pits []int) {
	half := strings.Split(state.Board(), "/")[player-game.First]
	for _, text := range strings.Split(half, ",") {
		count, _ := strconv.Atoi(text)
		pits = append(pits, count)
	}
	return pits
}

func score(state game.State, player game.Player) int { return state.Score()[player-game.First] }

// turnOf gives the turn to a player.
func turnOf(state game.State, player game.Player) game.State {
	p := rules.Of[position](state)
	p.turn = player
	p.extra = false
	return rules.Start(p)
}

// seized is how many of the opponent's pebbles a move captures. The store gains those, the last
// pebble, and one for each time that the sowing passes it.
func seized(state game.State, move game.Move) int {
	mover := state.Turn()
	mine := row(state, mover)
	bowl := int(move[0] - '1')
	lap := 2*len(mine) - 1
	passes := (mine[bowl] + lap - (len(mine) - 1 - bowl)) / lap
	return max(0, score(played(state, move), mover)-score(state, mover)-passes-1)
}

// highest is the greatest measure of any move, and at least zero.
func highest(state game.State, measure func(game.State, game.Move) int) (most int) {
	for _, move := range state.Moves() {
		most = max(most, measure(state, move))
	}
	return most
}

func canMoveAgain(state game.State) bool {
	return slices.ContainsFunc(state.Moves(), func(move game.Move) bool {
		return played(state, move).Turn() == state.Turn()
	})
}

func stored(state game.State, move game.Move) int {
	return score(played(state, move), state.Turn()) - score(state, state.Turn())
}

// fullest is the most that the mover's store can hold at the end of their turn.
func fullest(state game.State, move game.Move) int {
	after := played(state, move)
	if after.Turn() == state.Turn() {
		return highest(after, fullest)
	}
	return score(after, state.Turn())
}

func mover(h arena.Hint) game.Player { return h.Before.Turn() }

func counts(h arena.Hint, count int) bool {
	return strings.Contains(h.Text.Error(), fmt.Sprintf("Count=(%d)", count))
}

func safe(h arena.Hint) bool {
	return h.After.Turn() == mover(h).Other() && highest(h.After, seized) == 0
}

var claims = arena.Claims{
	"awari.capture":   func(h arena.Hint) bool { return counts(h, seized(h.Before, h.After.Last())) },
	"awari.moveAgain": func(h arena.Hint) bool { return h.After.Turn() == mover(h) },
	"awari.dodge": func(h arena.Hint) bool {
		return safe(h) && highest(turnOf(h.Before, mover(h).Other()), seized) > 0
	},
	"awari.threat": func(h arena.Hint) bool { return highest(turnOf(h.After, mover(h)), seized) > 0 },
	"awari.deny": func(h arena.Hint) bool {
		return canMoveAgain(turnOf(h.Before, mover(h).Other())) && !canMoveAgain(h.After)
	},
	"awari.prepare": func(h arena.Hint) bool { return canMoveAgain(turnOf(h.After, mover(h))) },
	"awari.most": func(h arena.Hint) bool {
		return counts(h, stored(h.Before, h.After.Last())) && counts(h, highest(h.Before, stored))
	},
	"awari.least": func(h arena.Hint) bool {
		return !slices.ContainsFunc(h.Before.Moves(), func(move game.Move) bool {
			other := played(h.Before, move)
			return other.Turn() == mover(h).Other() && highest(other, fullest) < highest(h.After, fullest)
		})
	},
	"awari.home": func(h arena.Hint) bool {
		return slices.Equal(row(h.Before, mover(h).Other()), row(h.After, mover(h).Other())) ||
			seized(h.Before, h.After.Last()) > 0
	},
	"awari.feed": func(h arena.Hint) bool { return stored(h.Before, h.After.Last()) > 0 },
	"awari.safe": safe,
	"awari.ambush": func(h arena.Hint) bool {
		theirs := row(h.Before, mover(h).Other())
		emptied := int(h.After.Last()[0] - '0')
		facing := int(h.Marks[0][1] - '0')
		return emptied+facing == len(theirs) && theirs[facing-1] > 0
	},
	"awari.exposed":   func(h arena.Hint) bool { return counts(h, highest(h.After, seized)) },
	"awari.gaveExtra": func(h arena.Hint) bool { return h.After.Turn() != mover(h) && canMoveAgain(h.After) },
}

func TestHintsGiveTrueReasons(t *testing.T) {
	arena.CheckHints(t, arena.Board{Game: &Game.Definition, Options: "bowls=4"}, 16, claims)
	arena.CheckHints(t, arena.Board{Game: &Game.Definition, Options: "bowls=8"}, 16, claims)
}

func TestEveryIdeaIsTrueOfEveryMove(t *testing.T) {
	arena.CheckIdeas(t, arena.Board{Game: &Game.Definition, Options: "bowls=8"}, 20, coach, claims)
}
