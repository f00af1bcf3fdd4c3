package escape

import (
	"context"
	"slices"
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
)

const (
	// dealNodes bounds the search that proves a dealt field winnable.
	dealNodes = 4000
	// Most fields are won by a step or two and then waiting. The first fussyTries ask for more than idleSteps.
	idleSteps  = 2
	fussyTries = 400
)

// start lays the mines that the code names, or deals some, and spells them into the code.
func start(setup *game.Setup) (game.State, error) {
	p := opening(grid.Of(setup.Number(game.SizeKey)))
	p.field.calm = pacing.Calm(setup)
	if setup.Has(minesKey) {
		if err := p.layMines(setup.Text(minesKey)); err != nil {
			return nil, setup.Wrong(minesKey, err)
		}
	} else {
		p.deal(setup.Random)
	}
	var names []string
	for _, square := range p.field.mines() {
		names = append(names, p.field.Name(square))
	}
	setup.Spell(minesKey, strings.Join(names, ","))
	return rules.Start(p), nil
}

// layMines puts mines on the squares that a list names.
func (p *position) layMines(list string) error {
	for _, name := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		square, ok := p.field.Parse(name)
		switch {
		case !ok:
			return game.Say("escape.notSquare").Quoting("Square", name).With("Last", p.field.Name(p.field.Count()-1))
		case p.occupied(square):
			return game.Say("escape.mineOnStart").With("Square", name)
		}
		p.field.mined[square] = true
	}
	return nil
}

// occupied reports whether a figure stands on a square.
func (p *position) occupied(square grid.Square) bool {
	return square == p.runner || slices.Contains(p.chasers[:], square)
}

// deal lays mines until the field can be won, but not too easily. After fussyTries most fields pass, so this soon ends.
func (p *position) deal(random *game.Random) {
	free := p.field.Squares(func(square grid.Square) bool { return !p.occupied(square) })
	for try := 0; ; try++ {
		game.Shuffle(random, free)
		clear(p.field.mined)
		for _, square := range free[:p.field.Width] {
			p.field.mined[square] = true
		}
		tooFew := idleSteps
		if try >= fussyTries {
			tooFew = 0
		}
		if !p.tooEasy(tooFew) && p.winnable() {
			return
		}
	}
}

// tooEasy is wonIdly, but tries fewer steps first: that is far quicker, and often settles it.
func (p *position) tooEasy(steps int) bool {
	for fewer := range steps + 1 {
		if p.wonIdly(fewer) {
			return true
		}
	}
	return false
}

// wonIdly reports whether the runner can win with no more than some steps, and otherwise standing still.
func (p *position) wonIdly(steps int) bool {
	later := *p
	for later.Result() == game.Playing { // each tick brings the chasers nearer
		for _, d := range grid.Directions {
			stepped := later
			if steps > 0 && stepped.Check(rules.Move(d)) == nil {
				stepped.Apply(rules.Move(d))
				if stepped.wonIdly(steps - 1) {
					return true
				}
			}
		}
		later.Apply(rules.Tick)
	}
	return later.Result() == game.Won
}

// winnable reports whether a humanly playable win is quickly found.
func (p *position) winnable() bool {
	s := newSearch(*p, 0, pacing.NewMeter(context.Background(), dealNodes))
	s.run(hasty)
	return s.best != nil
}
