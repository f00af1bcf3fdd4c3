package rules

import (
	"strings"

	"parlour/game"
)

// DealOrRead returns the Start of a game with the options "size" and "board".
// It reads the board if the code has one, and otherwise deals one of that size.
// Either way the full code spells out the board, which then implies the size.
func DealOrRead[P any, R Position[P]](
	deal func(size int, random *game.Random) P, read func(board string) (P, error),
) func(*game.Setup) (game.State, error) {
	return func(setup *game.Setup) (game.State, error) {
		var position P
		var err error
		if setup.Has(game.BoardKey) {
			position, err = read(setup.Text(game.BoardKey))
		} else {
			position = deal(setup.Number(game.SizeKey), setup.Random)
		}
		if err != nil {
			return nil, setup.Wrong(game.BoardKey, err)
		}
		board := R(&position).Board()
		rows := strings.Count(board, "/") + 1
		setup.Spell(game.BoardKey, board)
		setup.Imply(game.SizeKey, rows)
		return Start[P, R](position), nil
	}
}

// Between draws a number from low to high.
func Between(random *game.Random, low, high int) int {
	return low + random.Below(high-low+1)
}

// OddBetween draws an odd number from low, which must be odd, to high.
func OddBetween(random *game.Random, low, high int) int {
	return low + 2*random.Below((high-low)/2+1)
}
