package catalog

import (
	"parlour/game/awari"
	"parlour/game/hangman"
	"parlour/game/hanoi"
	"parlour/game/picnic"
	"parlour/game/scene"
)

var games = []*scene.Game{
	hanoi.Game,
	awari.Game,
	picnic.Game,
	hangman.Game,
}
