package river

import (
	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
)

var narration = game.Narration{Diagram: diagram, Look: look, Happened: happened}

var narrator = crossing.Narrator{
	People:  [crossing.MaxKinds]game.MessageID{missionary: "river.missionaries", cannibal: "river.cannibals"},
	Waiting: [2]game.MessageID{"river.look.nearBank", "river.look.farBank"},
	Arrived: [2]game.MessageID{"river.look.rowedBack", "river.look.rowedOver"},
	Vessel:  [2]game.MessageID{"river.look.boatNear", "river.look.boatFar"},
	Gap:     [2]string{`|\__/~~~~~~|`, `|~~~~~~\__/|`},
}

func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	return narrator.Diagram(&p.Journey)
}

func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	sentences := narrator.Look(&p.Journey)
	sentences = append(sentences, game.Say("river.look.seats").WithNumber("Seats", p.Capacity))
	if p.hopeless() {
		sentences = append(sentences, p.warning())
	}
	return sentences
}

func happened(before, after game.State) []game.Message {
	from := rules.Of[position](before)
	to := rules.Of[position](after)
	return []game.Message{narrator.Crossing(&from.Journey, &to.Journey)}
}

// warning tells the player that a hopeless game has no solution.
func (p *position) warning() game.Message {
	return game.Say("river.hopeless").WithNumber("Pairs", p.All()[missionary])
}
