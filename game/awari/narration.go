package awari

import (
	"fmt"
	"strings"

	"parlour/game"
	"parlour/game/internal/board"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

// diagram draws the board as the first player sees it, with each bowl's number on its owner's side.
func diagram(state game.State) []game.Message {
	const indent = "      " // as wide as the letter and the store on the left
	p := rules.Of[position](state)
	farNumbers := indent
	farRow := fmt.Sprintf("B [%2d]", p.stored(game.Second))
	nearRow := indent
	nearNumbers := indent
	for bowl := range p.bowls {
		pit := p.pit(game.First, bowl)
		farNumbers += fmt.Sprintf(" %3d ", p.bowls-bowl)
		farRow += fmt.Sprintf(" (%2d)", p.pits[p.opposite(pit)])
		nearRow += fmt.Sprintf(" (%2d)", p.pits[pit])
		nearNumbers += fmt.Sprintf(" %3d ", bowl+1)
	}
	nearRow += fmt.Sprintf(" [%2d] A", p.stored(game.First))
	return []game.Message{
		game.Verbatim(strings.TrimRight(farNumbers, " ")),
		game.Verbatim(farRow),
		game.Verbatim(nearRow),
		game.Verbatim(strings.TrimRight(nearNumbers, " ")),
	}
}

func look(state game.State) (lines []game.Message) {
	p := rules.Of[position](state)
	for _, player := range [...]game.Player{game.First, game.Second} {
		counts := make([]game.Message, p.bowls)
		for bowl := range counts {
			counts[bowl] = game.Figure(int(p.pits[p.pit(player, bowl)]))
		}
		bowls := board.ByOwner(player, "awari.amberBowls", "awari.blueBowls").WithNumber("Last", p.bowls)
		lines = append(lines, bowls.WithMessage("Counts", tell.List(counts...)), p.describe(p.store(player)))
	}
	if p.extra && p.Result() == game.Playing {
		lines = append(lines, game.Say("awari.extraMove"))
	}
	return lines
}

// lookAt tells of a bowl and the one opposite. A number alone is the mover's bowl; a1 is Amber's first, and b1 Blue's.
func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	owner := p.turn
	number := strings.ToLower(place)
	if rest, isAmber := strings.CutPrefix(number, "a"); isAmber {
		owner = game.First
		number = rest
	} else if rest, isBlue := strings.CutPrefix(number, "b"); isBlue {
		owner = game.Second
		number = rest
	}
	bowl, exists := p.Parse(number)
	if !exists {
		return game.Message{}, game.Say("awari.noBowl").Quoting("Place", place).WithNumber("Last", p.bowls)
	}
	pit := p.pit(owner, int(bowl))
	near := p.describe(pit)
	far := p.describe(p.opposite(pit))
	return game.Say("awari.facing").WithMessage("Near", near).WithMessage("Far", far), nil
}

func happened(before, after game.State) []game.Message {
	p := rules.Of[position](before)
	bowl := int(rules.LastMove(after))
	from := p.pit(p.turn, bowl)
	count := int(p.pits[from])
	last := p.sow(from, count)
	lines := []game.Message{
		game.Say("awari.sown").Counting(count).WithNumber("Bowl", bowl+1),
		game.Say("awari.landed").WithMessage("Pit", p.name(last)),
	}
	if p.captures(last) {
		lines = append(lines, game.Say("awari.captured").Counting(1+int(p.pits[p.opposite(last)])))
	}
	if rules.Of[position](after).extra && after.Result() == game.Playing {
		lines = append(lines, game.Say("awari.earned"))
	}
	return lines
}

// name says whose bowl or store a pit is.
func (p *position) name(pit int) game.Message {
	owner := p.owner(pit)
	if pit == p.store(owner) {
		return board.ByOwner(owner, "awari.amberStore", "awari.blueStore")
	}
	return board.ByOwner(owner, "awari.amberBowl", "awari.blueBowl").WithNumber("Bowl", p.bowl(pit)+1)
}

// describe names a pit, and counts its pebbles.
func (p *position) describe(pit int) game.Message {
	return game.Say("awari.holds").WithMessage("Pit", p.name(pit)).Counting(int(p.pits[pit]))
}
