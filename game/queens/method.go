package queens

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/method"
	"parlour/game/internal/rules"
)

// nextStage fills the row that has the fewest free squares or, if the board cannot be finished, takes a queen back.
func nextStage(ctx context.Context, state game.State) (game.Reason, error) {
	p := rules.Of[position](state)
	off, on, err := changes(ctx, state)
	switch {
	case err != nil:
		return game.Reason{}, err
	case len(off) > 0:
		return takeBackStage(state, off, on), nil
	}

	// Each empty row has one of the squares to fill.
	room := func(square grid.Square) int { return p.freeInRow(p.rowOf(square)) }
	square := slices.MinFunc(on, func(a, b grid.Square) int { return room(a) - room(b) })
	asTight := func(other grid.Square) bool { return other != square && room(other) == room(square) }
	var text game.Message
	switch {
	case p.count == 0:
		text = game.Say("queens.first")
	case room(square) == 1:
		text = game.Say("queens.only")
	case slices.ContainsFunc(on, asTight):
		text = game.Say("queens.tied").WithNumber("Free", room(square))
	default:
		text = game.Say("queens.fewest").WithNumber("Free", room(square))
	}
	row := grid.RowName(p.rowOf(square))
	return method.Stage(state, []rules.Move{rules.Move(square)}, text.With("Row", row), row), nil
}

// changes lists the queens to take off and the squares to fill, for the shortest win. The search is
// short on any board, and is never stopped: what the coach says of a queen must be proved.
func changes(ctx context.Context, state game.State) (off, on []grid.Square, err error) {
	p := rules.Of[position](state)
	advice, err := advise(context.WithoutCancel(ctx), state, game.Budget{})
	for _, move := range method.Numbers(state, advice.Line) {
		square := grid.Square(move)
		if p.hasQueen(square) {
			off = append(off, square)
		} else {
			on = append(on, square)
		}
	}
	return off, on, err
}

// takeBackStage takes off one of the queens that must go. If a row has no room, it is one that attacks the square
// which that row needs.
func takeBackStage(state game.State, off, on []grid.Square) game.Reason {
	p := rules.Of[position](state)
	for _, needed := range on {
		y := p.rowOf(needed)
		if p.shutOut(y) {
			queen := p.attackers(needed)[0]
			text := game.Say("queens.noRoom").With("Row", grid.RowName(y))
			return method.Stage(state, []rules.Move{rules.Move(queen)}, text, grid.RowName(y), p.grid.Name(queen))
		}
	}
	text := game.Say("queens.oneTooMany")
	if len(off) > 1 {
		text = game.Say("queens.severalTooMany").WithNumber("Queens", len(off))
	}
	return method.Stage(state, []rules.Move{rules.Move(off[0])}, text, p.grid.Name(off[0]))
}

// blame finds a queen that leaves a row no room, or that spoils a board which could be finished.
func blame(ctx context.Context, before game.State, played, _ game.Move) (game.Reason, bool) {
	after, err := before.Play(played)
	if err != nil {
		return game.Reason{}, false
	}
	from := rules.Of[position](before)
	to := rules.Of[position](after)
	for y := range to.grid.Height {
		if to.shutOut(y) && !from.shutOut(y) && to.count > from.count {
			row := grid.RowName(y)
			return method.Fault(played, game.Say("queens.shutsOut").With("Row", row), string(played), row), true
		}
	}
	if canFinish(ctx, before) && !canFinish(ctx, after) {
		return method.Fault(played, game.Say("queens.deadEnd"), string(played)), true
	}
	return game.Reason{}, false
}

// canFinish reports whether some full board has all the queens that are placed.
func canFinish(ctx context.Context, state game.State) bool {
	off, _, err := changes(ctx, state)
	return err == nil && len(off) == 0
}

func (p *position) rowOf(square grid.Square) int {
	_, y := p.grid.XY(square)
	return y
}

// freeInRow counts the squares of a row where a queen can be placed.
func (p *position) freeInRow(y int) int {
	count := 0
	for _, square := range p.row(y) {
		if p.free(square) {
			count++
		}
	}
	return count
}

// shutOut reports whether a row has no queen, and no room for one.
func (p *position) shutOut(y int) bool {
	return p.freeInRow(y) == 0 && !slices.ContainsFunc(p.row(y), p.hasQueen)
}
