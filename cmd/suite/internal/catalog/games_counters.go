package catalog

import (
	"parlour/game/boxes"
	"parlour/game/fours"
	"parlour/game/push"
)

func init() { games = append(games, fours.Game, push.Game, boxes.Game) }
