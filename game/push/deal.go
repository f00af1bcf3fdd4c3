package push

import (
	"bytes"
	"strings"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
)

// deal scatters each player's pebbles at random.
func deal(size int, random *game.Random) position {
	marks := []byte(strings.Repeat("wb", size) + strings.Repeat(".", size*size-2*size))
	game.Shuffle(random, marks)
	return setOut(size, marks)
}

// setOut returns the starting position with a pebble on each square that is marked w or b.
func setOut(size int, marks []byte) position {
	p := position{shape: bitboard.NewShape(size), movesLeft: 2 * rounds(size)}
	for square, mark := range marks {
		switch mark {
		case 'w':
			p.white |= bitboard.Only(grid.Square(square))
		case 'b':
			p.black |= bitboard.Only(grid.Square(square))
		}
	}
	return p
}

// read returns the starting position that a board's text shows.
func read(text string) (position, error) {
	squares, marks, isSquare := grid.Read(text)
	size := squares.Width
	if !isSquare || size < minSize || size > maxSize {
		return position{}, game.Say("push.notSquare").WithNumber("Min", minSize).WithNumber("Max", maxSize)
	}
	if len(bytes.Trim(marks, "wb.")) > 0 {
		return position{}, game.Say("push.unknownMark")
	}
	p := setOut(size, marks)
	if p.white.Count() != size || p.black.Count() != size {
		return position{}, game.Say("push.wrongCount").WithNumber("Size", size)
	}
	return p, nil
}
