package bridge

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/method"
	"parlour/game/internal/rules"
)

// kindMarks are the coach's names for the merchants of each age on the lantern's side.
var kindMarks = []string{young: "young", middleAged: "middle", old: "old"}

// idea is a group that a person would think of sending, and the sentence that says why.
type idea struct {
	load crossing.Party
	why  game.MessageID
}

// nextStage takes, of the few groups that make sense, the first that leads to the least time.
func nextStage(ctx context.Context, state game.State) (game.Reason, error) {
	p := rules.Of[position](state)
	var best idea
	least := 0
	for i, candidate := range p.ideas() {
		after := p
		after.Apply(candidate.load.Move())
		rest, err := advise(ctx, rules.Start(after), game.Budget{})
		if err != nil {
			return game.Reason{}, err
		}
		total := after.minutes + rest.Value
		if i == 0 || total < least {
			best = candidate
			least = total
		}
	}
	return method.Stage(state, []rules.Move{best.load.Move()}, game.Say(best.why), marksOf(best.load)...), nil
}

// ideas lists the groups worth sending, the plainest first.
func (p *position) ideas() []idea {
	queue := lineUp(p.On(p.Side))
	switch {
	case p.Side == crossing.Far:
		return []idea{{partyOf(queue[:1]), "bridge.back"}}
	case len(queue) <= capacity:
		return []idea{{partyOf(queue), "bridge.last"}}
	case queue[0] == queue[len(queue)-1]:
		return []idea{{partyOf(queue[:capacity]), "bridge.full"}}
	}

	slowest := func(count int) []int { return queue[len(queue)-count:] }
	var ideas []idea
	if slowest(2)[0] != young {
		ideas = append(ideas, idea{partyOf(slowest(capacity)), "bridge.together"})
	}
	ideas = append(ideas, idea{partyOf(queue[:1], slowest(capacity-1)), "bridge.escort"})
	for count := capacity; count > 1; count-- {
		if queue[count-1] < slowest(1)[0] {
			ideas = append(ideas, idea{partyOf(queue[:count]), "bridge.ahead"})
		}
	}
	return ideas
}

// lineUp lists the kind of each merchant of a party, the quickest first.
func lineUp(party crossing.Party) []int {
	var kinds []int
	for kind, count := range party {
		kinds = append(kinds, slices.Repeat([]int{kind}, count)...)
	}
	return kinds
}

// partyOf undoes lineUp.
func partyOf(groups ...[]int) crossing.Party {
	var party crossing.Party
	for _, kind := range slices.Concat(groups...) {
		party[kind]++
	}
	return party
}

// marksOf names the kinds in a party.
func marksOf(party crossing.Party) []string { return party.Marks(kindMarks) }

// blame finds a return that is slower or larger than it need be, or slow merchants who are split up.
func blame(_ context.Context, before game.State, played, better game.Move) (game.Reason, bool) {
	p := rules.Of[position](before)
	waiting := p.On(p.Side)
	load := crossing.ReadLoad(letters, played)
	slowest := slices.Max(lineUp(load))
	returning := p.Side == crossing.Far
	switch {
	case returning && slowest > lineUp(waiting)[0]:
		return method.Fault(played, game.Say("bridge.slowBack"), kindMarks[slowest]), true
	case returning && load.Size() > 1:
		return method.Fault(played, game.Say("bridge.manyBack"), marksOf(load)...), true
	case !returning && slowest != young && crossing.ReadLoad(letters, better)[slowest] > load[slowest]:
		return method.Fault(played, game.Say("bridge.split"), kindMarks[slowest]), true
	}
	return game.Reason{}, false
}
