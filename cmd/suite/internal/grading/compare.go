package grading

import (
	"context"
	"time"

	"parlour/game"
)

// equalWithin is the difference of prospects below which two estimates count as the same.
const equalWithin = mistakeLoss / 2

// AsGood reports whether one legal move is as good as another in the current position of a playthrough.
// It gives each the same search, for at most the given time.
func AsGood(ctx context.Context, play *game.Playthrough, tried, best game.Move, limit time.Duration) bool {
	afterTried := examineMove(ctx, play, tried, limit)
	afterBest := examineMove(ctx, play, best, limit)
	if play.Definition.Players() == 1 {
		return costsNoMore(afterTried, afterBest)
	}
	return standsNoWorse(afterTried, afterBest)
}

// examineMove judges a legal move. The Value is the mover's prospects or, in a puzzle, the cost with the move's own.
func examineMove(ctx context.Context, play *game.Playthrough, move game.Move, limit time.Duration) Finding {
	after := After(play, move)
	found := Examine(ctx, after, limit)
	if play.Definition.Players() == 1 {
		found.Value += costBetween(play.Current(), after.Current())
	} else {
		found.Value *= sign(play.Current().Turn())
	}
	return found
}

// After returns a copy of a playthrough in which a legal move has been made.
func After(play *game.Playthrough, move game.Move) *game.Playthrough {
	after := play.Snapshot()
	if err := after.Play(move); err != nil {
		panic("the game refused its own move " + string(move) + ": " + err.Error())
	}
	return after
}

// costsNoMore compares two moves of a puzzle.
func costsNoMore(tried, best Finding) bool {
	if !tried.Known || tried.Hopeless {
		return false
	}
	if !best.Known || best.Hopeless {
		return true
	}
	return wasteGrade(tried.Value-best.Value, tried.Proven && best.Proven) == Fine
}

// standsNoWorse compares two moves of a game for two. A proof counts for more than any estimate.
func standsNoWorse(tried, best Finding) bool {
	switch {
	case tried.Proven && best.Proven:
		return tried.Value >= best.Value
	case best.Proven && best.Value == game.Certain, tried.Proven && tried.Value == -game.Certain:
		return false
	}
	return best.Value-tried.Value < equalWithin
}
