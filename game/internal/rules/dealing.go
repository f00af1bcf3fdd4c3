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
		if !setup.Has("board") {
			position = deal(setup.Number("size"), setup.Random)
		} else if position, err = read(setup.Text("board")); err != nil {
			return nil, setup.Wrong("board", err)
		}
		board := R(&position).Board()
		setup.Spell("board", board)
		setup.Imply("size", strings.Count(board, "/")+1)
		return Start[P, R](position), nil
	}
}
