package push

import (
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

// The claims are checked on the board's text and the score alone.

func following(state game.State, move game.Move) game.State {
	next, _ := state.Play(move)
	return next
}

func lost(before, after game.State, player game.Player) bool {
	return after.Score()[player-game.First] < before.Score()[player-game.First]
}

// sinkings returns the states after each move that pushes an enemy off.
func sinkings(state game.State) (states []game.State) {
	for _, move := range state.Moves() {
		after := following(state, move)
		if lost(state, after, state.Turn().Other()) {
			states = append(states, after)
		}
	}
	return states
}

// outOfTurn is the state with the other player to move.
func outOfTurn(state game.State) game.State {
	p := rules.Of[position](state)
	p.movesLeft++
	return rules.Start(p)
}

// inner counts a player's pebbles that are not on the edge.
func inner(state game.State, player game.Player) (count int) {
	rows := strings.Split(state.Board(), "/")
	for _, row := range rows[1 : len(rows)-1] {
		count += strings.Count(row[1:len(row)-1], string(".wb"[player]))
	}
	return count
}

// marked reports whether every mark is a pebble of a player, and on the edge or not.
func marked(h arena.Hint, player game.Player, onEdge bool) bool {
	rows := strings.Split(h.Before.Board(), "/")
	last := len(rows) - 1
	return !slices.ContainsFunc(h.Marks, func(name string) bool {
		row := last - int(name[1]-'1')
		column := int(name[0] - 'a')
		return rows[row][column] != ".wb"[player] || onEdge != (row%last == 0 || column%last == 0)
	})
}

func mover(h arena.Hint) game.Player { return h.Before.Turn() }

func safe(h arena.Hint) bool {
	return !lost(h.Before, h.After, mover(h)) && len(sinkings(h.After)) == 0
}

var claims = arena.Claims{
	"push.sink": func(h arena.Hint) bool {
		return lost(h.Before, h.After, mover(h).Other()) && marked(h, mover(h).Other(), true)
	},
	"push.rescue": func(h arena.Hint) bool {
		return safe(h) && len(sinkings(outOfTurn(h.Before))) > 0 && marked(h, mover(h), true)
	},
	"push.threat": func(h arena.Hint) bool { return safe(h) && len(sinkings(outOfTurn(h.After))) > 0 },
	"push.trade": func(h arena.Hint) bool {
		replies := sinkings(h.After)
		unanswered := func(reply game.State) bool { return len(sinkings(reply)) == 0 }
		return len(replies) > 0 && !slices.ContainsFunc(replies, unanswered)
	},
	"push.toEdge": func(h arena.Hint) bool {
		return marked(h, mover(h).Other(), false) &&
			inner(h.After, mover(h).Other()) <= inner(h.Before, mover(h).Other())
	},
	"push.offEdge": func(h arena.Hint) bool {
		return safe(h) && marked(h, mover(h), true) && inner(h.After, mover(h)) > inner(h.Before, mover(h))
	},
	"push.safe": safe,
	"push.middle": func(h arena.Hint) bool {
		return marked(h, mover(h), false) && inner(h.After, mover(h)) >= inner(h.Before, mover(h))
	},
	"push.closeIn": safe,
	"push.drowned": func(h arena.Hint) bool { return lost(h.Before, h.After, mover(h)) && marked(h, mover(h), true) },
	"push.exposed": func(h arena.Hint) bool { return len(sinkings(h.After)) > 0 },
	"push.steppedToEdge": func(h arena.Hint) bool {
		return marked(h, mover(h), false) && inner(h.After, mover(h)) <= inner(h.Before, mover(h))
	},
}

func TestMostHintsHaveAReason(t *testing.T) {
	const games = 20
	for _, size := range []int{minSize, 4} {
		var hints []game.Reason
		for number := range games {
			hints = append(hints, followHints(t, size, number)...)
		}
		tally := map[game.ReasonKind]int{}
		for _, hint := range hints {
			tally[hint.Kind]++
		}
		t.Logf("size=%d: %d of %d hints have no reason: %v", size, tally[game.Best], len(hints), tally)
		if 5*tally[game.Best] > len(hints) {
			t.Errorf("size=%d: more than one hint in five has no reason", size)
		}
	}
}

// followHints plays a game by the hints. Its number chooses the deal, the side and the opponent.
func followHints(t *testing.T, size, number int) (hints []game.Reason) {
	t.Helper()
	const hintNodes = 20_000
	random := game.NewRandom(uint64(number))
	side := game.First + game.Player(number%2)
	state := arena.Start(t, &Game.Definition, "size=%d seed=%d", size, number).State
	for state.Result() == game.Playing {
		budget := game.Budget{Nodes: hintNodes, Seed: random.Uint64()}
		if state.Turn() != side {
			budget.Strength = []game.Strength{game.Easy, game.Medium}[number/2%2]
		}
		advice, err := advise(t.Context(), state, budget)
		if err != nil {
			t.Fatal(err)
		}
		move := advice.Line[0]
		if state.Turn() == side {
			reason := Game.Teaching.Explain(t.Context(), state, advice)
			move = reason.Line[0]
			hints = append(hints, reason)
		}
		state = following(state, move)
	}
	return hints
}

func TestMarksAreWherePebblesStandBeforeTheMove(t *testing.T) {
	p := rules.Of[position](arena.Start(t, &Game.Definition, "board=w..b/.wb./b..w/w..b").State)
	for _, c := range []struct {
		idea tactics.Idea[position]
		move string
		want []string
	}{
		{shovesToEdge, "b3e", []string{"c3"}},
		{sinks, "d2s", []string{"d1"}},
		{drownsOwn, "a4n", []string{"a4"}},
		{stepsToEdge, "b3n", []string{"b3"}},
		{exposes, "b3w", []string{"a1", "a4"}},
	} {
		move, _ := p.Parse(c.move)
		got := c.idea(&p, move).Marks
		if !slices.Equal(got, c.want) {
			t.Errorf("%s marks %v, want %v", c.move, got, c.want)
		}
	}
}

func TestEveryIdeaIsTrueOfEveryMove(t *testing.T) {
	arena.CheckIdeas(t, sized(4), 8, coach, claims)
}
