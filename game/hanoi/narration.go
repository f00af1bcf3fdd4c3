package hanoi

import (
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

// narration tells the game in text play. It gives messages, not strings, so that each player gets their own language.
var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

// String is the disc's number. People count them from 1, the smallest.
func (d disc) String() string { return strconv.Itoa(int(d) + 1) }

// pile lists the discs on a rod, from the bottom up.
func (p *position) pile(r rod) []disc {
	var discs []disc
	for d := p.discCount - 1; d >= 0; d-- {
		if p.rodOf[d] == r {
			discs = append(discs, d)
		}
	}
	return discs
}

// look has a sentence for each rod.
func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	var sentences []game.Message
	for r := range rodCount {
		sentences = append(sentences, p.tellRod(r))
	}
	return sentences
}

// lookAt tells of the one rod that the player asks about.
func lookAt(state game.State, place string) (game.Message, error) {
	r, isRod := parseRod(place)
	if !isRod {
		return game.Message{}, game.Say("hanoi.look.noRod").Quoting("Place", place)
	}
	p := rules.Of[position](state)
	return p.tellRod(r), nil
}

// tellRod says what is on a rod, as in "Rod 1: discs 3 and 2".
func (p *position) tellRod(r rod) game.Message {
	var numbers []game.Message
	for _, d := range p.pile(r) {
		numbers = append(numbers, game.Verbatim(d.String()))
	}
	switch len(numbers) {
	case 0:
		return game.Say("hanoi.look.empty").With("Rod", r.String())
	case 1:
		return game.Say("hanoi.look.disc").With("Rod", r.String()).WithMessage("Disc", numbers[0])
	}
	return game.Say("hanoi.look.discs").With("Rod", r.String()).WithMessage("Discs", tell.List(numbers...))
}

// happened says which disc went where.
func happened(_, after game.State) []game.Message {
	p := rules.Of[position](after)
	from, to := rodsOf(rules.LastMove(after))
	moved := game.Say("hanoi.look.moved").With("Disc", p.top(to).String())
	return []game.Message{moved.With("From", from.String()).With("To", to.String())}
}

// diagram draws the rods side by side, over their numbers:
//
//	   |        |        |
//	 ==2==      |        |
//	===3===    =1=       |
//	   1        2        3
func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	var lines []game.Message
	for height := int(p.discCount) - 1; height >= 0; height-- {
		lines = append(lines, p.diagramLine(func(r rod) string { return p.figureAt(r, height) }))
	}
	return append(lines, p.diagramLine(rod.String))
}

// figureAt draws what is on a rod at some height: a disc, as wide as it is large, or the bare rod.
func (p *position) figureAt(r rod, height int) string {
	pile := p.pile(r)
	if height >= len(pile) {
		return "|"
	}
	d := pile[height]
	wing := strings.Repeat("=", int(d)+1)
	return wing + d.String() + wing
}

// diagramLine puts a figure for each rod in the middle of that rod's column.
func (p *position) diagramLine(figure func(rod) string) game.Message {
	columnWidth := 2*int(p.discCount) + 3 // the widest disc, and a gap
	line := ""
	for r := range rodCount {
		middle := int(r)*columnWidth + int(p.discCount)
		text := figure(r)
		start := middle - (len(text)-1)/2
		line += strings.Repeat(" ", start-len(line)) + text
	}
	return game.Verbatim(line)
}
