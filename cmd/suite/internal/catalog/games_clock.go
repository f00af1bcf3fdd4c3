package catalog

import (
	"parlour/game/escape"
	"parlour/game/maze"
)

func init() { games = append(games, maze.Game, escape.Game) }
