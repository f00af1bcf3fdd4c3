package arena

import (
	"slices"
	"strings"
	"testing"

	"parlour/game"
)

// hintNodes is the budget of a hint in a test.
const hintNodes = 20_000

// winsWithin reports whether a player wins by their own move number count, by brute force through game.State.
func winsWithin(state game.State, player game.Player, count int) bool {
	if state.Result() != game.Playing || count == 0 {
		return state.Result().Winner() == player
	}
	chooses := state.Turn() == player
	if chooses {
		count--
	}
	for _, move := range state.Moves() {
		next, _ := state.Play(move)
		if winsWithin(next, player, count) == chooses {
			return chooses
		}
	}
	return !chooses
}

// winningMoves returns the moves with which the mover wins within so many, this being the first.
func winningMoves(tb testing.TB, state game.State, count int) []game.Move {
	tb.Helper()
	return slices.DeleteFunc(state.Moves(), func(move game.Move) bool {
		return !winsWithin(play(tb, state, move), state.Turn(), count-1)
	})
}

// Hint is a reason that was given, between the positions before and after its move.
type Hint struct {
	game.Reason
	Before, After game.State
}

// Claims holds, for each of a game's own reasons, a check that it is true.
type Claims map[game.ReasonKind]func(Hint) bool

// CheckHints follows the hints through whole games against the easy and the medium opponent, on both sides.
// Each hint must be true, and so must the blame for a move at random. At most one hint in five may be game.Best.
func CheckHints(t *testing.T, board Board, games int, claims Claims) {
	t.Helper()
	tally := map[game.ReasonKind]int{}
	total := 0
	for number := range games {
		random := game.NewRandom(uint64(number))
		side := game.First + game.Player(number%2)
		opponent := []game.Strength{game.Easy, game.Medium}[number/2%2]
		state := board.begin(t, number)
		for state.Result() == game.Playing {
			budget := game.Budget{Nodes: hintNodes, Seed: random.Uint64()}
			if state.Turn() != side {
				budget.Strength = opponent
				state = play(t, state, board.advise(t.Context(), t, state, budget).Line[0])
				continue
			}
			reason := board.Game.Teaching.Explain(t.Context(), state, board.advise(t.Context(), t, state, budget))
			hint := Hint{Reason: reason, Before: state, After: play(t, state, reason.Line[0])}
			if !hint.isTrue(t, claims) {
				t.Fatalf("%s: %+v is not the first true reason", state.Board(), reason)
			}
			board.checkBlame(t, hint, anyMove(state, random), claims)
			tally[reason.Kind]++
			total++
			state = hint.After
		}
	}
	t.Logf("%s: %d of %d hints have no reason: %v", board.Options, tally[game.Best], total, tally)
	if 5*tally[game.Best] > total {
		t.Errorf("%s: more than one hint in five has no reason", board.Options)
	}
}

// isTrue reports whether a hint's claim holds, and that of no reason which goes before it.
func (h Hint) isTrue(tb testing.TB, claims Claims) bool {
	tb.Helper()
	const longestChecked = 3 // brute force is too slow beyond this
	mover := h.Before.Turn()
	switch {
	case h.Kind == game.Wins:
		return h.After.Result() == mover.Win()
	case h.Kind == game.Forces:
		sooner := winsWithin(h.Before, mover, min(h.Count-1, 2))
		return !sooner && (h.Count > longestChecked || winsWithin(h.After, mover, h.Count-1))
	case winsWithin(h.Before, mover, 2):
		return false
	}
	moves := h.Before.Moves()
	fatal := slices.DeleteFunc(slices.Clone(moves), func(move game.Move) bool {
		return !winsWithin(play(tb, h.Before, move), mover.Other(), 1)
	})
	if h.Kind == game.Saves {
		return slices.Contains(fatal, h.Instead) && !slices.Contains(fatal, h.Line[0])
	}
	couldSave := len(fatal) > 0 && len(fatal) < len(moves)
	return !couldSave && (h.Kind == game.Best || claims.hold(h))
}

// hold reports whether a hint marks something, and its claim is known and true.
func (c Claims) hold(hint Hint) bool {
	claim, known := c[hint.Kind]
	return known && len(hint.Marks) > 0 && claim(hint)
}

// checkBlame checks what is said against a move that was played in place of a hint's.
func (b Board) checkBlame(t *testing.T, better Hint, played game.Move, claims Claims) {
	t.Helper()
	reason, found := b.Game.Teaching.Blame(t.Context(), better.Before, played, better.Line[0])
	mover := better.Before.Turn()
	after := play(t, better.Before, played)
	missed := better.Kind == game.Wins && after.Result() != mover.Win()
	allowed := winsWithin(after, mover.Other(), 1) && !winsWithin(better.After, mover.Other(), 1)
	isTrue := !missed && !allowed
	switch {
	case !found:
	case reason.Kind == "reason.missedWin":
		isTrue = missed
	case reason.Kind == "reason.missedForcedWin":
		isTrue = !missed && !winsWithin(after, mover, 1)
	case reason.Kind == "reason.allowedWin":
		isTrue = allowed
	case reason.Kind == "reason.missedIdea":
		better.Kind = game.ReasonKind(reason.Text.Args[0].Value.ID)
		better.Marks = reason.Marks
		isTrue = isTrue && claims.hold(better)
	case strings.HasPrefix(string(reason.Kind), string(b.Game.ID)):
		isTrue = isTrue && claims.hold(Hint{Reason: reason, Before: better.Before, After: after})
	}
	if !isTrue {
		t.Fatalf("%s: %s in place of %s: wrong blame %+v", better.Before.Board(), played, better.Line[0], reason)
	}
}
