package rubik

import (
	"bytes"

	"parlour/game"
	"parlour/game/internal/grid"
)

// plainRows returns a solved board.
func plainRows(size int) position {
	p := position{grid: grid.Of(size)}
	for square := range size * size {
		p.colors[square] = color(square / size)
	}
	return p
}

// deal shuffles a solved board until it is not solved.
func deal(size int, random *game.Random) position {
	p := plainRows(size)
	for p.Result() == game.Won {
		game.Shuffle(random, p.colors[:size*size])
	}
	return p
}

// readBoard undoes Board, and refuses a board that is not fit to play.
func readBoard(text string) (position, error) {
	g, digits, ok := grid.Read(text)
	p := position{grid: g}
	if !ok || g.Width < minSize || g.Width > maxSize {
		return p, game.Say("rubik.boardShape")
	}
	for square, digit := range digits {
		p.colors[square] = color(digit - '1')
		if int(p.colors[square]) >= g.Width || bytes.Count(digits, []byte{digit}) != g.Width {
			return p, game.Say("rubik.boardColors").WithNumber("Size", g.Width)
		}
	}
	if p.Result() == game.Won {
		return p, game.Say("rubik.boardSolved")
	}
	return p, nil
}
