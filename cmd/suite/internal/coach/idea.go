package coach

import (
	"context"
	"time"

	"parlour/game"
)

// explainingShare is the part of a hint's time, as one in so many, that is left for finding the reason.
const explainingShare = 8

// Idea is a reason, and the moves that carry it out. In a puzzle it is kept while the player follows it.
// The zero Idea is empty.
type Idea struct {
	// Reason is as it was given for the idea's first move.
	Reason game.Reason
	moves  Plan
}

func newIdea(from game.State, reason game.Reason) Idea {
	return Idea{Reason: reason, moves: Remember(from, game.Advice{Line: reason.Line})}
}

// Line is the moves that remain.
func (i Idea) Line() []game.Move { return i.moves.Line() }

// Empty reports whether no move remains.
func (i Idea) Empty() bool { return i.moves.empty() }

// IsFresh reports whether none of the idea's moves has been played.
func (i Idea) IsFresh() bool { return i.moves.followed == 0 }

// Follow moves the idea on by the moves that were played since. It is empty afterwards if they were not its own.
func (i Idea) Follow(play *game.Playthrough) Idea {
	i.moves = i.moves.Follow(play)
	if i.Empty() {
		return Idea{}
	}
	return i
}

// HasMethod reports whether a game is taught by a method, which may be longer than its shortest solution.
func HasMethod(d *game.Definition) bool { return d.Teaching.Method != nil }

// Explain finds the idea for the current position, within the given time.
// The plan is the solution that a puzzle's player is following, if any. It is returned as it should be kept.
func Explain(ctx context.Context, play *game.Playthrough, limit time.Duration, plan Plan) (Idea, Plan, error) {
	if play.Result() != game.Playing {
		return Idea{}, plan, game.Say("move.over")
	}
	state := play.Current()
	if HasMethod(play.Definition) {
		stage, err := play.Definition.Teaching.Method(ctx, state)
		return newIdea(state, stage), plan, err
	}

	advice, plan, err := adviceToExplain(ctx, play, limit-limit/explainingShare, plan)
	if err != nil {
		return Idea{}, plan, err
	}
	reason := game.Reason{Kind: game.Best, Line: advice.Line[:1], Text: game.Say("reason.searched")}
	if play.Definition.Teaching.Explain != nil {
		reason = play.Definition.Teaching.Explain(ctx, state, advice)
	}
	if play.Definition.Players() == 2 {
		reason.Line = reason.Line[:1] // the rest depends on the opponent
	}
	return newIdea(state, reason), plan, nil
}

// adviceToExplain searches, unless a puzzle's plan still holds.
func adviceToExplain(
	ctx context.Context, play *game.Playthrough, limit time.Duration, plan Plan,
) (game.Advice, Plan, error) {
	if !Solvable(play.Definition) {
		advice, err := Ask(ctx, play, limit, game.Budget{})
		return advice, plan, err
	}
	plan = plan.Follow(play)
	if !plan.empty() {
		return plan.advice, plan, nil
	}
	plan, err := plan.Improve(ctx, play, limit)
	return plan.advice, plan, err
}
