package rubik

import (
	"bytes"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

func start(setup *game.Setup) (game.State, error) {
	p := deal(setup.Number("size"), setup.Random)
	if setup.Has("board") {
		var err error
		if p, err = readBoard(setup.Text("board")); err != nil {
			return nil, setup.Wrong("board", err)
		}
	}
	setup.Spell("board", p.Board())
	setup.Imply("size", p.grid.Width)
	return rules.Start(p), nil
}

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
