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

// fault says what was wrong with the move of that number, given the findings before and after it.
func (r *Review) fault(ctx context.Context, number int, before, after Finding) game.Reason {
	d := r.Play.Definition
	state := r.Play.Step(number - 1).State
	blame, found := Blame(ctx, d, state, r.Move(number), before.Best)
	if found {
		return blame
	}
	if d.Players() == 1 {
		return game.Reason{Text: r.wasteText(number, before, after)}
	}
	mover := sign(r.Mover(number))
	switch {
	case after.Proven && mover*after.Value == -game.Certain:
		return game.Reason{Text: game.Say("review.nowLost")}
	case after.Proven && before.Proven && mover*before.Value == game.Certain:
		return game.Reason{Text: game.Say("review.winLost")}
	}
	idea, found := Idea(ctx, d, state, game.Advice{Line: []game.Move{before.Best}})
	if found {
		idea.Text = game.Say("reason.missedIdea").WithMessage("Idea", idea.Text)
		return idea
	}
	return game.Reason{Text: game.Say("review.standsWorse")}
}

// wasteText says what a puzzle's bad move has cost.
func (r *Review) wasteText(number int, before, after Finding) game.Message {
	if after.Hopeless {
		return game.Say("review.hopeless")
	}
	unit := game.MessageID("end.moves")
	if r.Play.Definition.Scoring != nil {
		unit = r.Play.Definition.Scoring.Text
	}
	cost := game.Say(unit).Counting(r.waste(number, before, after))
	if before.Proven && after.Proven {
		return game.Say("review.costs").WithMessage("Cost", cost)
	}
	return game.Say("review.seemsToCost").WithMessage("Cost", cost)
}
