package grading

import (
	"context"

	"parlour/game"
)

// Idea gives the reason for a good move, if the game has one for that very move.
func Idea(ctx context.Context, d *game.Definition, before game.State, advice game.Advice) (game.Reason, bool) {
	var reason game.Reason
	switch {
	case d.Teaching.Explain != nil:
		reason = d.Teaching.Explain(ctx, before, advice)
	case d.Teaching.Method != nil:
		reason, _ = d.Teaching.Method(ctx, before) // with an error there is no line
	}
	fits := len(reason.Line) > 0 && reason.Line[0] == advice.Line[0]
	return reason, fits && reason.Kind != game.Best
}

// Blame gives the game's own account of what was wrong with a move, if it has one.
func Blame(ctx context.Context, d *game.Definition, before game.State, played, better game.Move) (game.Reason, bool) {
	if d.Teaching.Blame == nil {
		return game.Reason{}, false
	}
	return d.Teaching.Blame(ctx, before, played, better)
}
