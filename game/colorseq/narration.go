package colorseq

import (
	"strings"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

var narration = game.Narration{Diagram: diagram, Look: look, Happened: happened}

var lightNames = [lightCount]game.MessageID{red: "colorseq.red", green: "colorseq.green", blue: "colorseq.blue"}

var corrections = [lightCount]game.MessageID{
	red:   "colorseq.wasRed",
	green: "colorseq.wasGreen",
	blue:  "colorseq.wasBlue",
}

// diagram shows the buttons while the device waits, and otherwise the sequence.
// Once it has been shown, the lights that are yet to be repeated are blanks.
func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	if p.phase == waiting {
		return []game.Message{game.Verbatim("(r) (g) (b)")}
	}
	lights := strings.Split(p.sequence, "")
	if p.phase == answering {
		for i := p.answered; i < len(lights); i++ {
			lights[i] = "_"
		}
	}
	return []game.Message{game.Verbatim(strings.Join(lights, " "))}
}

// look tells the sequence only while it is being shown.
func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	switch p.phase {
	case showing:
		lights := make([]game.Message, p.level())
		for i := range lights {
			lights[i] = game.Say(lightNames[p.light(i)])
		}
		return []game.Message{game.Say("colorseq.look.lights").WithMessage("Lights", tell.List(lights...))}
	case answering:
		return []game.Message{game.Say("colorseq.answering"), p.progress()}
	default:
		return []game.Message{game.Say("colorseq.look.waiting")}
	}
}

func happened(before, after game.State) []game.Message {
	from := rules.Of[position](before)
	to := rules.Of[position](after)
	right := game.Say("colorseq.look.right")
	begins := game.Say("colorseq.look.begins").WithNumber("Level", to.level())
	switch {
	case from.phase == waiting:
		return []game.Message{begins}
	case from.phase == showing:
		return []game.Message{game.Say("colorseq.answering")}
	case failed(&from, &to):
		return []game.Message{from.correction()}
	case to.phase == showing:
		return []game.Message{right, begins}
	default:
		return []game.Message{right, to.progress()}
	}
}

// progress says how much of the sequence the player has repeated.
func (p *position) progress() game.Message {
	return game.Say("colorseq.look.progress").WithNumber("Done", p.answered).WithNumber("Level", p.level())
}

// correction says, of the position in which a mistake was made, which light was due and what level it was.
func (p *position) correction() game.Message {
	return game.Say(corrections[p.due()]).WithNumber("Level", p.level())
}
