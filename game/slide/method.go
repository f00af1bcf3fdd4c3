package slide

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/method"
	"parlour/game/internal/rules"
)

// teacher finds the next stage of the method: row by row, each row's last two tiles as a pair, and the
// last two rows in pairs from the left. Every stage is the shortest way to its own goal, so a
// player who asks again halfway is led on to that goal.
type teacher struct {
	*handSolver
	state game.State
}

// nextStage passes over the tiles that are finished, and gives the stage for the first that is not.
func nextStage(_ context.Context, state game.State) (game.Reason, error) {
	t := teacher{newHandSolver(rules.Of[position](state)), state}
	upper := t.size - 2 // the upper of the last two rows
	for row := range upper {
		for column := range t.size - 2 {
			next := t.tileFor(row, column)
			if !t.keep(next) {
				return t.singleStage(next), nil
			}
		}
		ends := t.rowPair(row)
		if !t.keep(ends.first, ends.second) {
			return t.pairStage(ends), nil
		}
	}
	for column := range t.size - 2 {
		ends := t.columnPair(column)
		if !t.keep(ends.first, ends.second) {
			return t.pairStage(ends), nil
		}
	}
	return t.circleStage(), nil
}

// keep reports whether some tiles are all at home. If so, no stage will move them.
func (t teacher) keep(tiles ...tile) bool {
	if !t.allHome(tiles...) {
		return false
	}
	for _, kept := range tiles {
		t.finished[kept.home()] = true
	}
	return true
}

// allHome reports whether each of some tiles is in its place.
func (p *position) allHome(tiles ...tile) bool {
	return !slices.ContainsFunc(tiles, func(t tile) bool { return p.cellOf(t) != t.home() })
}

// stage makes a stage of the cells that the gap passes through.
func (t teacher) stage(way []int, text game.Message, marks ...string) game.Reason {
	p := t.position
	moves := make([]rules.Move, len(way))
	for i, cell := range way {
		moves[i] = rules.Move(p.tiles[cell])
		p.slide(cell)
	}
	return method.Stage(t.state, moves, text, marks...)
}

// singleStage brings one tile home.
func (t teacher) singleStage(next tile) game.Reason {
	text := game.Say("slide.next")
	if next.home() == 0 {
		text = game.Say("slide.first")
	} else if t.column(next.home()) == 0 {
		text = game.Say("slide.newRow")
	}
	return t.stage(t.wayHome(next, next), text.With("Tile", next.String()), next.String(), t.nameOf(next.home()))
}

// circleStage turns the three tiles of the last four cells.
// Once two are at home and the gap is in its corner, the third is at home too.
func (t teacher) circleStage() game.Reason {
	left := t.tileFor(t.size-2, t.size-2)
	right := t.tileFor(t.size-2, t.size-1)
	below := t.tileFor(t.size-1, t.size-2)
	way := t.wayTo(left, right, func(e errand) bool {
		return e.holds(left.home(), right.home()) && int(e.gap) == len(t.cells())-1
	})
	return t.stage(way, game.Say("slide.circle"), left.String(), right.String(), below.String())
}

// blame finds a move that takes a tile out of the finished rows at the top, where the better move does not.
func blame(_ context.Context, before game.State, played, better game.Move) (game.Reason, bool) {
	p := rules.Of[position](before)
	finished := p.finishedRows()
	rowOf := func(move game.Move) int { return p.row(p.cellOf(tile(method.Number(before, move)))) }
	broken := rowOf(played)
	if broken >= finished || rowOf(better) < finished {
		return game.Reason{}, false
	}
	var marks []string
	for _, t := range p.cells()[broken*p.size:][:p.size] {
		marks = append(marks, t.String())
	}
	return method.Fault(played, game.Say("slide.brokenRow"), marks...), true
}

// finishedRows counts the rows, from the top, that need never be touched again. The last two are finished together.
func (p *position) finishedRows() int {
	rows := 0
	for rows < p.size-2 && p.allHome(p.cells()[rows*p.size:][:p.size]...) {
		rows++
	}
	return rows
}
