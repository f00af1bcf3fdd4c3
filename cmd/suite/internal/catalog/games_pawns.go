package catalog

import (
	"parlour/game/blackhole"
	"parlour/game/breakthrough"
	"parlour/game/hunt"
	"parlour/game/knights"
)

func init() { games = append(games, breakthrough.Game, knights.Game, hunt.Game, blackhole.Game) }
