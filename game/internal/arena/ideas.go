package arena

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

// CheckIdeas checks all that a coach's ideas and faults say about every move, over whole games of the easy
// opponent against the medium one. Hints show only the best moves, and so miss the rare cases.
// Each claim must come up at least once.
func CheckIdeas[P any, R rules.Position[P]](
	t *testing.T, board Board, games int, coach tactics.Coach[P, R], claims Claims,
) {
	t.Helper()
	ideas := slices.Concat(coach.Ideas, coach.Faults)
	seen := map[game.ReasonKind]bool{}
	for number := range games {
		random := game.NewRandom(uint64(number))
		easySide := game.First + game.Player(number%2)
		state := board.begin(t, number)
		for state.Result() == game.Playing {
			for _, hint := range everyPoint[P, R](t, state, ideas) {
				seen[hint.Kind] = true
				if !claims.hold(hint) {
					t.Fatalf("%s: %+v is not true of %s", state.Board(), hint.Reason, hint.After.Last())
				}
			}
			budget := game.Budget{Strength: game.Medium, Seed: random.Uint64()}
			if state.Turn() == easySide {
				budget.Strength = game.Easy
			}
			state = play(t, state, board.advise(t.Context(), t, state, budget).Line[0])
		}
	}
	for kind := range claims {
		if !seen[kind] {
			t.Errorf("%s never comes up", kind)
		}
	}
}

// everyPoint returns what each idea has to say about each legal move.
func everyPoint[P any, R rules.Position[P]](t *testing.T, state game.State, ideas []tactics.Idea[P]) (hints []Hint) {
	t.Helper()
	position := rules.Of[P](state)
	for _, move := range R(&position).Moves(nil) {
		after := play(t, state, game.Move(R(&position).Format(move)))
		for _, idea := range ideas {
			point := idea(&position, move)
			if point.Applies() {
				reason := game.Reason{Kind: game.ReasonKind(point.Text.ID), Text: point.Text, Marks: point.Marks}
				hints = append(hints, Hint{Reason: reason, Before: state, After: after})
			}
		}
	}
	return hints
}

// CheckRungIdeas checks that the answer of each drill in a ladder shows the idea that its rung announces.
func CheckRungIdeas[P any, R rules.Position[P]](
	t *testing.T, definition *game.Definition, ideas map[game.MessageID]tactics.Idea[P],
) {
	t.Helper()
	for _, rung := range definition.Ladder {
		if rung.Drill == 0 || rung.Idea == "" {
			continue
		}
		state, answer := rungDrill(t, definition, rung)
		position := rules.Of[P](state)
		move, _ := R(&position).Parse(string(answer))
		if !ideas[rung.Idea](&position, move).Applies() {
			t.Errorf("%s is not the idea of %s in %s", rung.Idea, answer, state.Board())
		}
	}
}
