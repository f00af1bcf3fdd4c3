package queens

import (
	"slices"
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

// givenKey is the option that lists the queens who stand from the start, as in "given=b3,e7".
const givenKey game.Key = "given"

// start makes the first position: an empty board, or one with the given queens.
func start(setup *game.Setup) (game.State, error) {
	p := position{grid: grid.Of(setup.Number(game.SizeKey))}
	list := setup.Text(givenKey)
	if list == "" {
		setup.Drop(givenKey)
		return rules.Start(p), nil
	}
	if err := p.give(list); err != nil {
		return nil, setup.Wrong(givenKey, err)
	}
	setup.Spell(givenKey, p.givenList())
	return rules.Start(p), nil
}

// give places the queens of a list for good, or says why they make no puzzle.
func (p *position) give(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		square, err := tell.Square(p.grid, name)
		switch {
		case err != nil:
			return err
		case p.hasQueen(square):
			return game.Say("queens.givenTwice").With("Square", name)
		case p.attacked(square):
			attacker := p.grid.Name(p.attackers(square)[0])
			return game.Say("queens.givenAttack").With("First", attacker).With("Second", name)
		}
		p.Apply(rules.Move(square))
	}
	p.given = p.count
	slices.Sort(p.givenQueens()) // so that one puzzle has one code

	switch {
	case p.Result() == game.Won:
		return game.Say("queens.givenSolved")
	case len(p.freeSquares()) == 0:
		return game.Say("queens.givenStuck")
	}
	return nil
}

// givenList undoes give.
func (p *position) givenList() string {
	var names []string
	for _, square := range p.givenQueens() {
		names = append(names, p.grid.Name(square))
	}
	return strings.Join(names, ",")
}
