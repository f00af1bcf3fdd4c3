package base

import (
	"strings"
	"unicode"

	"parlour/game"
)

// OutOf writes a part of a whole, as in "3 / 8".
func OutOf(part, whole int) game.Message {
	return game.Say("fact.outOf").WithNumber("Part", part).WithNumber("Whole", whole)
}

// arrows has the arrow for each direction's letter.
var arrows = map[byte]string{'n': "↑", 'e': "→", 's': "↓", 'w': "←"}

// NameHeading names a move that ends in a direction, as in "b2 ↑".
func NameHeading(move game.Move) game.Message {
	subject := move[:len(move)-1]
	direction := move[len(move)-1]
	return game.Verbatim(strings.TrimSpace(string(subject) + " " + arrows[direction]))
}

// NameHop names a move between two squares, as in "a2–a3".
func NameHop(move game.Move) game.Message {
	second := strings.LastIndexFunc(string(move), unicode.IsLetter)
	return game.Verbatim(string(move[:second] + "–" + move[second:]))
}
