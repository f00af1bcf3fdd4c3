package bridge

import (
	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
)

var narration = game.Narration{Diagram: diagram, Look: look, Happened: happened}

var narrator = crossing.Narrator{
	People: [crossing.MaxKinds]game.MessageID{
		young:      "bridge.look.young",
		middleAged: "bridge.look.middleAged",
		old:        "bridge.look.old",
	},
	Waiting: [2]game.MessageID{"bridge.look.nearSide", "bridge.look.farSide"},
	Arrived: [2]game.MessageID{"bridge.look.cameBack", "bridge.look.wentOver"},
	Vessel:  [2]game.MessageID{"bridge.look.lanternNear", "bridge.look.lanternFar"},
	Gap:     [2]string{"*|========| ", " |========|*"},
}

func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	return narrator.Diagram(&p.Journey)
}

func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	times := game.Say("bridge.look.paces").
		WithNumber("Young", paces[young]).
		WithNumber("Middle", paces[middleAged]).
		WithNumber("Old", paces[old])
	return append(narrator.Look(&p.Journey), times)
}

func happened(before, after game.State) []game.Message {
	from := rules.Of[position](before)
	to := rules.Of[position](after)
	return []game.Message{
		narrator.Crossing(&from.Journey, &to.Journey),
		game.Say("bridge.look.took").Counting(to.minutes - from.minutes),
	}
}
