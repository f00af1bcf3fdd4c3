package tactics

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

// Explain gives the first reason that is true of the advised move: it wins, it forces a win, it saves the game,
// or it has one of the Ideas. It takes another move if that wins sooner, or is safe where the advised one is not.
// Its work is bounded by positions and not by time, so it says the same on every machine.
func (c Coach[P, R]) Explain(_ context.Context, state game.State, advice game.Advice) game.Reason {
	position := rules.Of[P](state)
	moves := R(&position).Moves(nil)
	bringForward(moves, parse(state, advice.Line[0]))

	move, length := fastestWin[P, R](&position, moves...)
	var reason game.Reason
	if length > 0 {
		reason = c.explainWin(&position, move, length)
	} else {
		move, reason = c.explainWithoutWin(state, moves)
	}
	reason.Line = rules.Line(state, []rules.Move{move})
	return reason
}

// explainWin tells of a move that wins within a length.
func (c Coach[P, R]) explainWin(before *P, move rules.Move, length int) game.Reason {
	if length == 1 {
		return game.Reason{Kind: game.Wins, Text: game.Say("reason.wins"), Marks: c.marks(before, move)}
	}
	reason := game.Reason{Kind: game.Forces, Count: length}
	plan := c.firstApart(c.Plans, before, move)
	if plan.Applies() {
		reason.Text = game.Say("reason.forcesBy").Counting(length).WithMessage("Plan", plan.Text)
		reason.Marks = plan.Marks
	} else {
		reason.Text = game.Say("reason.forces").Counting(length)
		reason.Marks = c.marks(before, move)
	}
	return reason
}

// explainWithoutWin tells of the first legal move, which is the advised one, or of another that is safer or as good.
func (c Coach[P, R]) explainWithoutWin(state game.State, moves []rules.Move) (rules.Move, game.Reason) {
	position := rules.Of[P](state)
	move := moves[0]
	fatal := slices.DeleteFunc(slices.Clone(moves), func(other rules.Move) bool {
		return winningReply[P, R](&position, other) == rules.None
	})
	if len(fatal) > 0 {
		safe := slices.IndexFunc(moves, func(other rules.Move) bool { return isSafe[P, R](&position, other) })
		if safe >= 0 {
			return moves[safe], c.explainSave(state, fatal, len(moves))
		}
	}
	for _, other := range moves {
		asGood := other == move || c.AsGood != nil && c.AsGood(&position, other, move)
		if !asGood {
			continue
		}
		point := c.firstApart(c.Ideas, &position, other)
		if point.Applies() {
			return other, point.reason()
		}
	}
	if len(moves) == 1 {
		return move, game.Reason{Kind: game.Best, Text: game.Say("reason.onlyMove")}
	}
	return move, game.Reason{Kind: game.Best, Text: game.Say("reason.searched")}
}

// explainSave warns of the fatal moves among so many, and marks how the first of them is punished.
func (c Coach[P, R]) explainSave(state game.State, fatal []rules.Move, moveCount int) game.Reason {
	position := rules.Of[P](state)
	instead := fatal[0]
	text := game.Say("reason.pitfall")
	if 2*len(fatal) > moveCount {
		text = game.Say("reason.threat")
	}
	return game.Reason{
		Kind:    game.Saves,
		Text:    text,
		Marks:   c.marks(After[P, R](&position, instead), winningReply[P, R](&position, instead)),
		Instead: rules.Line(state, fatal)[0],
	}
}

// firstApart returns the point of the first idea that a move has and most other moves, if there are any, lack.
func (Coach[P, R]) firstApart(ideas []Idea[P], before *P, move rules.Move) Point {
	others := slices.DeleteFunc(R(before).Moves(nil), func(other rules.Move) bool { return other == move })
	for _, idea := range ideas {
		point := idea.look(before, move)
		if !point.Applies() {
			continue
		}
		lacking := 0
		for _, other := range others {
			if idea.look(before, other).Text.ID != point.Text.ID {
				lacking++
			}
		}
		if 2*lacking > len(others) || len(others) == 0 {
			return point
		}
	}
	return Point{}
}
