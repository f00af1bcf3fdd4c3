package tactics

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
)

// Blame says what was wrong with a move, given a better one: it missed a win, it allowed one,
// it has one of the Faults, or it lacks one of the better move's Ideas. The reason's line is the played move.
func (c Coach[P, R]) Blame(_ context.Context, before game.State, played, better game.Move) (game.Reason, bool) {
	position := rules.Of[P](before)
	for _, charge := range []func(*P, rules.Move, rules.Move) Point{c.missedWin, c.allowedWin, c.fault, c.missedIdea} {
		point := charge(&position, parse(before, played), parse(before, better))
		if point.Applies() {
			reason := point.reason()
			reason.Line = []game.Move{played}
			return reason, true
		}
	}
	return game.Reason{}, false
}

// missedWin applies if the better move wins sooner than the played one can.
func (c Coach[P, R]) missedWin(before *P, played, better rules.Move) Point {
	move, length := fastestWin[P, R](before, played, better)
	switch {
	case length == 0 || move == played:
		return Point{}
	case length == 1:
		return Say("reason.missedWin", c.marks(before, better)...)
	}
	return Point{Text: game.Say("reason.missedForcedWin").Counting(length), Marks: c.marks(before, better)}
}

// allowedWin applies if the played move lets the opponent win, and the better one does not, or not as soon.
func (c Coach[P, R]) allowedWin(before *P, played, better rules.Move) Point {
	reply, length := c.opponentsWin(before, played)
	if length == 0 {
		return Point{}
	}
	_, anyway := c.opponentsWin(before, better)
	if anyway > 0 && anyway <= length {
		return Point{}
	}
	marks := c.marks(After[P, R](before, played), reply)
	if length == 1 {
		return Say("reason.allowedWin", marks...)
	}
	return Point{Text: game.Say("reason.allowedForcedWin").Counting(length), Marks: marks}
}

// opponentsWin is the opponent's fastest win after a move, if that gives them the turn.
func (Coach[P, R]) opponentsWin(before *P, move rules.Move) (reply rules.Move, length int) {
	after := After[P, R](before, move)
	if !hasTurn[P, R](after, R(before).Turn().Other()) {
		return rules.None, 0
	}
	return fastestWin[P, R](after, R(after).Moves(nil)...)
}

// fault is the first of the Faults that the played move has and the better one lacks.
func (c Coach[P, R]) fault(before *P, played, better rules.Move) Point {
	for _, fault := range c.Faults {
		point := fault.look(before, played)
		if point.Applies() && !fault.look(before, better).Applies() {
			return point
		}
	}
	return Point{}
}

// missedIdea is the first of the Ideas that sets the better move apart, and that the played one lacks.
func (c Coach[P, R]) missedIdea(before *P, played, better rules.Move) Point {
	var lacked []Idea[P]
	for _, idea := range c.Ideas {
		if !idea.look(before, played).Applies() {
			lacked = append(lacked, idea)
		}
	}
	point := c.firstApart(lacked, before, better)
	if point.Applies() {
		point.Text = game.Say("reason.missedIdea").WithMessage("Idea", point.Text)
	}
	return point
}
