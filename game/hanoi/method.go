package hanoi

import (
	"context"

	"parlour/game"
	"parlour/game/internal/method"
	"parlour/game/internal/rules"
)

// tallestTower is the most discs that one stage moves. Three take seven moves, which is easy to follow.
const tallestTower disc = 3

// mark is how the coach names a disc, as in "disc3".
func (d disc) mark() string { return "disc" + d.String() }

// mark is how the coach names a rod, as in "rod2".
func (r rod) mark() string { return "rod" + r.String() }

// largestAway returns the largest of the count smallest discs that is not on a rod, or noDisc.
func (p *position) largestAway(count disc, r rod) disc {
	for d := count - 1; d >= 0; d-- {
		if p.rodOf[d] != r {
			return d
		}
	}
	return noDisc
}

// nextStage reasons as the solver does. The largest disc that is not home must go there, so the
// smaller ones must first make a tower on the spare rod. If that tower is tall, the same goes for it.
func nextStage(_ context.Context, state game.State) (game.Reason, error) {
	s := solver{position: rules.Of[position](state)}
	waiting := noDisc // the larger disc that this one makes way for
	moving := s.largestAway(s.discCount, goalRod)
	to := goalRod
	for {
		from := s.rodOf[moving]
		spare := spareRod(from, to)
		obstacle := s.largestAway(moving, spare)
		switch {
		case obstacle == noDisc:
			s.play(moveOf(from, to))
			return method.Stage(state, s.moves, sayFree(waiting, to), moving.mark(), to.mark()), nil
		case obstacle < tallestTower:
			s.gather(moving, spare)
			text := sayClear(waiting).With("Disc", moving.String()).With("Rod", to.String())
			return method.Stage(state, s.moves, text.With("Spare", spare.String()), moving.mark(), spare.mark()), nil
		}
		waiting = moving
		moving = obstacle
		to = spare
	}
}

// sayFree is the sentence for a disc that can go straight to its rod.
func sayFree(waiting disc, to rod) game.Message {
	if waiting == noDisc {
		return game.Say("hanoi.home")
	}
	return game.Say("hanoi.build").With("Larger", waiting.String()).With("Rod", to.String())
}

// sayClear is the sentence for a disc that has smaller ones in its way.
func sayClear(waiting disc) game.Message {
	if waiting == noDisc {
		return game.Say("hanoi.clear")
	}
	return game.Say("hanoi.makeWay").With("Larger", waiting.String())
}

// blame finds a disc that left its final place, or that was put in the way of the next larger one to move.
func blame(_ context.Context, before game.State, played, _ game.Move) (game.Reason, bool) {
	p := rules.Of[position](before)
	from, to := rodsOf(method.Number(before, played))
	moved := p.top(from)
	if moved > p.largestAway(p.discCount, goalRod) {
		return method.Fault(played, game.Say("hanoi.leftHome").With("Disc", moved.String()), moved.mark()), true
	}

	larger, target := p.nextLargerMove(moved)
	var text game.Message
	switch {
	case larger == noDisc:
		return game.Reason{}, false
	case to == target:
		text = game.Say("hanoi.blocks")
	case to == p.rodOf[larger]:
		text = game.Say("hanoi.covers")
	default:
		return game.Reason{}, false
	}
	return method.Fault(played, text.With("Disc", larger.String()), larger.mark(), to.mark()), true
}

// nextLargerMove returns the first disc larger than d that the shortest win moves, or noDisc, and where it goes.
func (p *position) nextLargerMove(d disc) (disc, rod) {
	s := solver{position: *p}
	s.gather(s.discCount, goalRod)
	replay := *p
	for _, move := range s.moves {
		from, to := rodsOf(move)
		if replay.top(from) > d {
			return replay.top(from), to
		}
		replay.Apply(move)
	}
	return noDisc, goalRod
}
