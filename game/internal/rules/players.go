package rules

import "parlour/game"

// Side is a player as an index, for a position that keeps a thing of each in an array of two.
type Side uint8

// The sides of game.First and game.Second, as a board's text calls them.
const (
	White Side = iota
	Black
)

// Other returns the opponent's side.
func (s Side) Other() Side { return s ^ 1 }

// Player returns whose side it is.
func (s Side) Player() game.Player { return game.First + game.Player(s) }

// SideOf undoes Player.
func SideOf(player game.Player) Side { return Side(player - game.First) }

// Owner returns who has a thing, given whether the first player has it and whether the second does.
func Owner(first, second bool) game.Player {
	switch {
	case first:
		return game.First
	case second:
		return game.Second
	}
	return game.Nobody
}

// Higher is the result of a finished game in which the higher count wins.
func Higher(first, second int) game.Result {
	switch {
	case first > second:
		return game.FirstWins
	case second > first:
		return game.SecondWins
	}
	return game.Draw
}
