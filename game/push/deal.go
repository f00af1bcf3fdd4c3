package push

import (
	"bytes"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

func start(setup *game.Setup) (game.State, error) {
	if !setup.Has("board") {
		setup.Spell("board", deal(setup.Number("size"), setup.Random))
	}
	p, err := read(setup.Text("board"))
	if err != nil {
		return nil, setup.Wrong("board", err)
	}
	setup.Imply("size", p.shape.Width)
	return rules.Start(p), nil
}

func deal(size int, random *game.Random) string {
	marks := append(bytes.Repeat([]byte("wb"), size), bytes.Repeat([]byte("."), size*(size-2))...)
	game.Shuffle(random, marks)
	return grid.Of(size).Text(func(square grid.Square) byte { return marks[square] })
}

// read returns the starting position that a board's text shows.
func read(text string) (position, error) {
	squares, marks, square := grid.Read(text)
	size := squares.Width
	if !square || size < minSize || size > maxSize {
		return position{}, game.Say("push.notSquare").WithNumber("Min", minSize).WithNumber("Max", maxSize)
	}
	p := position{shape: bitboard.NewShape(size), movesLeft: 2 * rounds(size)}
	for at, mark := range marks {
		switch mark {
		case 'w':
			p.white |= bitboard.Only(grid.Square(at))
		case 'b':
			p.black |= bitboard.Only(grid.Square(at))
		case '.':
		default:
			return position{}, game.Say("push.unknownMark")
		}
	}
	if p.white.Count() != size || p.black.Count() != size {
		return position{}, game.Say("push.wrongCount").WithNumber("Size", size)
	}
	return p, nil
}
