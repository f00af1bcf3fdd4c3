package hanoi

import (
	"strings"

	"parlour/game"
	"parlour/game/internal/rules"
)

// rodNames has a digit for each rod. People count them from 1.
const rodNames = "123"

// String is the rod's name.
func (r rod) String() string { return rodNames[r : r+1] }

// parseRod reads a rod's name.
func parseRod(name string) (rod, bool) {
	for r := range rodCount {
		if r.String() == name {
			return r, true
		}
	}
	return 0, false
}

// Board writes the rod of each disc, the smallest first: "11111" at the start.
func (p *position) Board() string {
	var board strings.Builder
	for d := range p.discCount {
		board.WriteString(p.rodOf[d].String())
	}
	return board.String()
}

// Parse reads a move such as "12", from rod 1 to rod 2. Whether it is legal is for Check to say.
func (*position) Parse(text string) (rules.Move, bool) {
	if len(text) != 2 {
		return rules.None, false
	}
	from, hasFrom := parseRod(text[:1])
	to, hasTo := parseRod(text[1:])
	return moveOf(from, to), hasFrom && hasTo
}

// Format undoes Parse.
func (*position) Format(move rules.Move) string {
	from, to := rodsOf(move)
	return from.String() + to.String()
}

// nameMove writes a move for people to read, as in "1 → 2".
func nameMove(move game.Move) game.Message {
	from := string(move[:1])
	to := string(move[1:])
	return game.Verbatim(from + " → " + to)
}
