package slide

import (
	"slices"
	"strings"

	"parlour/game"
)

// deal shuffles until the board is fit to play, so every such board is equally likely.
func deal(size int, random *game.Random) position {
	tiles := make([]tile, size*size)
	for i := range tiles {
		tiles[i] = tile(i)
	}
	for {
		game.Shuffle(random, tiles)
		p := newPosition(size, tiles)
		if p.solvable() && p.Result() == game.Playing {
			return p
		}
	}
}

// readBoard undoes Board, and refuses a board that is not fit to play.
func readBoard(text string) (position, error) {
	rows := strings.Split(text, "/")
	size := len(rows)
	wrongLength := func(row string) bool { return strings.Count(row, ",") != size-1 }
	if size < minSize || size > maxSize || slices.ContainsFunc(rows, wrongLength) {
		return position{}, game.Say("slide.boardShape")
	}
	var tiles []tile
	for number := range strings.SplitSeq(strings.Join(rows, ","), ",") {
		t, ok := parseTile(number, size)
		if !ok || slices.Contains(tiles, t) {
			return position{}, game.Say("slide.boardTiles").WithNumber("Max", size*size-1)
		}
		tiles = append(tiles, t)
	}
	p := newPosition(size, tiles)
	switch {
	case !p.solvable():
		return p, game.Say("slide.boardUnsolvable")
	case p.Result() == game.Won:
		return p, game.Say("slide.boardSolved")
	}
	return p, nil
}

// solvable reports whether the tiles can be put in order. A move swaps two
// cells and takes the gap one step, so the swaps that would sort the board and
// the gap's steps to its corner stay both even or both odd.
func (p *position) solvable() bool {
	sorted := *p
	last := p.size*p.size - 1
	swaps := 0
	for cell := range last {
		from := sorted.cellOf(tile(cell + 1))
		if from != cell {
			sorted.tiles[cell], sorted.tiles[from] = sorted.tiles[from], sorted.tiles[cell]
			swaps++
		}
	}
	return swaps%2 == p.apart(p.gap, last)%2
}
