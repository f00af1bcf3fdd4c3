package slide

import (
	"slices"
	"strconv"
	"strings"

	"parlour/game/internal/rules"
)

// String is the number on the tile.
func (t tile) String() string { return strconv.Itoa(int(t)) }

// parseTile reads the number of a tile on a board of that size, or the 0 of the gap.
func parseTile(text string, size int) (tile, bool) {
	n, _ := strconv.Atoi(text)
	plain := strconv.Itoa(n) == text // a number, with no plus sign or leading zero
	return tile(n), plain && n >= 0 && n < size*size
}

func (p *position) Board() string {
	var rows []string
	for row := range slices.Chunk(p.cells(), p.size) {
		numbers := make([]string, len(row))
		for i, t := range row {
			numbers[i] = t.String()
		}
		rows = append(rows, strings.Join(numbers, ","))
	}
	return strings.Join(rows, "/")
}

func (p *position) Parse(text string) (rules.Move, bool) {
	t, ok := parseTile(text, p.size)
	return rules.Move(t), ok && t != noTile
}

func (*position) Format(move rules.Move) string { return tile(move).String() }
