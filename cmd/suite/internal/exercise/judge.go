package exercise

import (
	"context"
	"slices"
	"time"

	"parlour/cmd/suite/internal/grading"
	"parlour/game"
)

// repliesPerHint is how many of the computer's replies may be sought in the time that one hint takes.
const repliesPerHint = 4

// tellingKinds are the kinds of blame that speak of the better move, and so would give the answer away.
var tellingKinds = []game.ReasonKind{"reason.missedWin", "reason.missedForcedWin", "reason.missedIdea"}

// question is what is known of a position in which the player is to move.
type question struct {
	answer game.Move
	idea   game.Reason // the first step of a hint
}

// response is what follows a move of the player's.
type response struct {
	right   bool
	replies []game.Move // the opponent's, and any pass that the player is forced to
	fault   game.Reason // of a wrong move
	next    question    // after a right move; it has no answer if the exercise is solved
}

// judge does the slow thinking about an exercise. It changes nothing, and may run on any goroutine.
type judge struct {
	Exercise
	limit time.Duration // of one search
}

// pose adds the idea to a position's answer. Where it has none, what was wrong with the played move may do.
func (j judge) pose(ctx context.Context, play *game.Playthrough, answer game.Move) question {
	idea, found := grading.Idea(ctx, play.Definition, play.Current(), game.Advice{Line: []game.Move{answer}})
	if !found && j.IsMistake() {
		idea, found = grading.Blame(ctx, play.Definition, play.Current(), j.Played, answer)
		idea.Text = game.Say("drill.aboutPlayed").WithMessage("Fault", idea.Text)
	}
	if !found {
		idea = game.Reason{Text: game.Say("drill.noIdea")}
	}
	return question{answer: answer, idea: idea}
}

// respond judges a legal move, and finds what follows it.
func (j judge) respond(ctx context.Context, before *game.Playthrough, asked question, move game.Move) response {
	after := grading.After(before, move)
	if move != asked.answer && !j.isAlsoRight(ctx, before, asked, move) {
		replies, _ := j.reply(ctx, after)
		return response{replies: replies, fault: j.fault(ctx, before, asked, move)}
	}
	if j.IsMistake() {
		return response{right: true}
	}
	replies, play := j.reply(ctx, after)
	result := response{right: true, replies: replies}
	if play.Result() == game.Playing {
		result.next = j.pose(ctx, play, j.winningMove(ctx, play))
	}
	return result
}

// isAlsoRight reports whether a move other than the answer does the task.
func (j judge) isAlsoRight(ctx context.Context, before *game.Playthrough, asked question, move game.Move) bool {
	switch {
	case j.IsMistake():
		return move != j.Played && grading.AsGood(ctx, before, move, asked.answer, j.limit/2)
	case before.Place() == j.Play.Place():
		return false // a drill's first move is proved to be the only one
	case j.Within > 0:
		return winsWithin(ctx, stateAfter(before.Current(), move), j.Player(), j.movesLeft(before)-1)
	}
	return grading.AsGood(ctx, before, move, asked.answer, j.limit)
}

// reply plays on until the player has a move to choose. It returns those moves, and the game after them.
func (j judge) reply(ctx context.Context, play *game.Playthrough) ([]game.Move, *game.Playthrough) {
	var replies []game.Move
	for play.Result() == game.Playing && ctx.Err() == nil {
		move := game.Pass
		if play.Current().Turn() != j.Player() {
			move = j.defence(ctx, play)
		} else if !slices.Contains(play.Current().Moves(), game.Pass) {
			break
		}
		replies = append(replies, move)
		play = grading.After(play, move)
	}
	return replies, play
}

// defence is the opponent's best move.
func (j judge) defence(ctx context.Context, play *game.Playthrough) game.Move {
	move := searchedMove(ctx, play, j.limit/repliesPerHint)
	if j.Within > 0 {
		return longestDefence(ctx, play.Current(), j.movesLeft(play), move)
	}
	return move
}

// winningMove is a move that goes on with the player's win.
func (j judge) winningMove(ctx context.Context, play *game.Playthrough) game.Move {
	if j.Within > 0 {
		return fastestWin(ctx, play.Current(), j.movesLeft(play))
	}
	return searchedMove(ctx, play, j.limit)
}

// searchedMove is the search's choice in a game for two or, if it was cancelled, any legal move.
func searchedMove(ctx context.Context, play *game.Playthrough, limit time.Duration) game.Move {
	found := grading.Examine(ctx, play, limit)
	if !found.Known {
		return play.Current().Moves()[0]
	}
	return found.Best
}

// fault says what is wrong with a move, and does not give the answer away.
func (j judge) fault(ctx context.Context, before *game.Playthrough, asked question, move game.Move) game.Reason {
	blame, found := grading.Blame(ctx, before.Definition, before.Current(), move, asked.answer)
	if found && !slices.Contains(tellingKinds, blame.Kind) {
		return blame
	}
	after := stateAfter(before.Current(), move)
	switch {
	case after.Turn() == j.Player().Other() && winsWithin(ctx, after, after.Turn(), 1):
		return game.Reason{Text: game.Say("reason.allowedWin")}
	case move == j.Played:
		return game.Reason{Text: game.Say("drill.sameMove")}
	case j.IsMistake():
		return game.Reason{Text: game.Say("drill.notAsGood")}
	case j.Within == 0:
		return game.Reason{Text: game.Say("drill.winLost")}
	case j.movesLeft(before) == 1:
		return game.Reason{Text: game.Say("drill.notYet")}
	}
	return game.Reason{Text: game.Say("drill.escapes")}
}
