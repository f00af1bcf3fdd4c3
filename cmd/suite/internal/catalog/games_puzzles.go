package catalog

import (
	"parlour/game/queens"
	"parlour/game/rubik"
	"parlour/game/slide"
)

func init() { games = append(games, slide.Game, queens.Game, rubik.Game) }
