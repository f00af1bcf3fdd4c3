package river

import (
	"context"

	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/method"
	"parlour/game/internal/rules"
)

// kindMarks are the coach's names for the people of each kind on the boat's bank.
var kindMarks = []string{missionary: "missionaries", cannibal: "cannibals"}

// nextStage gives the next crossing of the shortest win, and says what makes it safe.
func nextStage(ctx context.Context, state game.State) (game.Reason, error) {
	advice, err := advise(ctx, state, game.Budget{})
	if err != nil {
		return game.Reason{}, err
	}
	p := rules.Of[position](state)
	move := method.Number(state, advice.Line[0])
	load := crossing.Load(move)
	return method.Stage(state, []rules.Move{move}, game.Say(p.ideaOf(load)), load.Marks(kindMarks)...), nil
}

// ideaOf says why a safe load is sent. There are only two ways to be safe: the missionaries
// are all on one bank, or each bank has as many of them as of cannibals.
func (p *position) ideaOf(load crossing.Party) game.MessageID {
	left := p.On(p.Side).Without(load)
	back := p.Side == crossing.Far
	together := left[missionary] == 0 || left[missionary] == p.All()[missionary]
	switch {
	case !back && left.Size() == 0:
		return "river.last"
	case back && load.Size() == 1:
		return "river.rower"
	case together && load[missionary] == 0:
		return "river.cannibalsAlone"
	case together:
		return "river.gather"
	case back:
		return "river.evenBack"
	}
	return "river.even"
}
