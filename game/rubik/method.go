package rubik

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/method"
	"parlour/game/internal/rules"
)

// The method fills one row at a time. A column carries one of the row's odd stickers out to another
// row, that row slides the right colour into its place, and the column goes back, which mends
// whatever it broke. A board that is further on by columns is treated the same, on its side.

// trick is a kind of stage. Of those that can be done, the one listed first is taken.
type trick int

const (
	fetching  trick = iota // gains a sticker for the row
	returning              // only shifts a column to where it does most good
	dodging                // moves the row's last sticker out of the column that must fetch it
)

// plan is one stage of the method.
type plan struct {
	trick trick
	moves []rules.Move
	text  game.Message
	marks []string
}

// nextStage takes the shortest plan from the outlooks that have got furthest. What is left of a plan
// after its first move is a plan too, so a player who asks again halfway is never sent back.
func nextStage(_ context.Context, state game.State) (game.Reason, error) {
	var plans []plan
	for _, o := range bestOutlooks(rules.Of[position](state)) {
		plans = append(plans, o.plans()...)
	}
	best := slices.MinFunc(plans, func(a, b plan) int {
		return cmp.Or(cmp.Compare(a.trick, b.trick), cmp.Compare(len(a.moves), len(b.moves)))
	})
	return method.Stage(state, best.moves, best.text, best.marks...), nil
}

// plans lists the stages that an outlook allows.
func (o *outlook) plans() []plan {
	var plans []plan
	if o.board.progress() > o.now.progress() {
		plans = append(plans, o.returnPlan())
	}
	for _, target := range o.board.fullestRows() {
		if o.colorAt(o.column, target.y) == target.color {
			continue
		}
		for source := range o.board.grid.Count() {
			x, y := o.board.grid.XY(source)
			switch {
			case y == target.y || o.colorAt(x, y) != target.color:
			case x != o.column:
				plans = append(plans, o.fetchPlan(target, x, y))
			case o.offset == 0:
				plans = append(plans, o.dodgePlan(target, y))
			}
		}
	}
	return plans
}

// fetchPlan swaps the row's odd sticker in the outlook's column for the one at x and y.
func (o *outlook) fetchPlan(target filling, x, y int) plan {
	column := shift{o.column, grid.North}
	out := o.moves(column, o.offset+y-target.y)
	slide := o.moves(shift{y, grid.East}, o.column-x)
	back := o.moves(column, target.y-y)
	id := game.MessageID("rubik.fetch")
	if o.offset != 0 { // the column is out already
		id = "rubik.feed"
	}
	return o.planFor(target, fetching, id, slices.Concat(out, slide, back))
}

// dodgePlan shifts row y by one square.
func (o *outlook) dodgePlan(target filling, y int) plan {
	return o.planFor(target, dodging, "rubik.dodge", o.moves(shift{y, grid.East}, 1))
}

// returnPlan shifts the outlook's column. That either makes more rows plain, or adds to the fullest row.
func (o *outlook) returnPlan() plan {
	column := shift{o.column, grid.North}
	moves := o.moves(column, o.offset)
	if o.board.finishedRows() > o.now.finishedRows() {
		return plan{returning, moves, game.Say("rubik.mend"), []string{o.actual(column).lineName()}}
	}
	return o.planFor(o.board.fullestRows()[0], returning, "rubik.carry", moves)
}

// planFor makes a plan that names a row, and marks its colour and the square to be filled.
func (o *outlook) planFor(target filling, kind trick, id game.MessageID, moves []rules.Move) plan {
	line := o.actual(shift{target.y, grid.East})
	name := game.Say("rubik.row")
	square := o.board.grid.At(o.column, target.y)
	if o.sideways {
		name = game.Say("rubik.column")
		square = o.board.grid.At(target.y, o.column)
	}
	text := game.Say(id).WithMessage("Line", name.With("Name", line.lineName()))
	return plan{kind, moves, text, []string{target.color.mark(), o.board.grid.Name(square)}}
}

// mark is how the coach names all the stickers of a colour, as in "colour2".
func (c color) mark() string { return "colour" + strconv.Itoa(int(c)+1) }
