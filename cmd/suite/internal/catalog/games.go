package catalog

import (
	"parlour/game/awari"
	"parlour/game/blackhole"
	"parlour/game/boxes"
	"parlour/game/breakthrough"
	"parlour/game/bridge"
	"parlour/game/colorseq"
	"parlour/game/escape"
	"parlour/game/fours"
	"parlour/game/hangman"
	"parlour/game/hanoi"
	"parlour/game/hunt"
	"parlour/game/knights"
	"parlour/game/maze"
	"parlour/game/picnic"
	"parlour/game/push"
	"parlour/game/pykkari"
	"parlour/game/queens"
	"parlour/game/river"
	"parlour/game/rubik"
	"parlour/game/scene"
	"parlour/game/slide"
)

// games is in the launcher's order, a paragraph to each group.
var games = []*scene.Game{
	hanoi.Game,
	slide.Game,
	river.Game,
	bridge.Game,
	queens.Game,
	rubik.Game,

	breakthrough.Game,
	fours.Game,
	knights.Game,
	push.Game,
	boxes.Game,
	hunt.Game,
	blackhole.Game,
	awari.Game,

	maze.Game,
	picnic.Game,
	escape.Game,

	hangman.Game,
	pykkari.Game,
	colorseq.Game,
}
