package catalog

import (
	"parlour/game/bridge"
	"parlour/game/colorseq"
	"parlour/game/pykkari"
	"parlour/game/river"
)

func init() { games = append(games, river.Game, bridge.Game, pykkari.Game, colorseq.Game) }
