package crossing

import (
	"fmt"
	"strings"

	"parlour/game"
	"parlour/game/internal/tell"
)

// Narrator holds one game's words for telling a Journey. Each array of two is indexed by Side.
type Narrator struct {
	// People counts the people of each kind, as in "2 cannibals".
	People [MaxKinds]game.MessageID
	// Waiting says who is on a side, and Arrived who has just come to it. Both have the blank People.
	Waiting, Arrived [2]game.MessageID
	// Vessel says that the boat or the lantern is on a side.
	Vessel [2]game.MessageID
	// Gap draws what is crossed, with the boat or the lantern on a side.
	Gap [2]string
}

// Diagram draws one line: the near side, the gap and the far side. A person is the letter of their kind.
func (n *Narrator) Diagram(j *Journey) []game.Message {
	width := len(j.draw(j.All())) // so that the gap stays in its place
	line := fmt.Sprintf("%*s %s %s", width, j.draw(j.On(Near)), n.Gap[j.Side], j.draw(j.On(Far)))
	return []game.Message{game.Verbatim(strings.TrimRight(line, " "))}
}

// draw writes a letter for each person, with a space between the kinds.
func (j *Journey) draw(party Party) string {
	var groups []string
	for kind, letter := range j.letters {
		if party[kind] > 0 {
			groups = append(groups, strings.Repeat(string(letter), party[kind]))
		}
	}
	return strings.Join(groups, " ")
}

// Look says who is on each side, and where the next crossing starts.
func (n *Narrator) Look(j *Journey) []game.Message {
	return []game.Message{
		game.Say(n.Waiting[Near]).WithMessage("People", n.list(j.On(Near))),
		game.Say(n.Waiting[Far]).WithMessage("People", n.list(j.On(Far))),
		game.Say(n.Vessel[j.Side]),
	}
}

// Crossing says who has crossed between two positions, and to which side.
func (n *Narrator) Crossing(before, after *Journey) game.Message {
	load := after.On(after.Side).Without(before.On(after.Side))
	return game.Say(n.Arrived[after.Side]).WithMessage("People", n.list(load))
}

// list counts a party kind by kind, as in "1 missionary and 2 cannibals".
func (n *Narrator) list(party Party) game.Message {
	if party.Size() == 0 {
		return game.Say("crossing.noOne")
	}
	var groups []game.Message
	for kind, count := range party {
		if count > 0 {
			groups = append(groups, game.Say(n.People[kind]).Counting(count))
		}
	}
	return tell.List(groups...)
}
