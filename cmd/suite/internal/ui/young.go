package ui

import (
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget/paint"
)

// YoungZoom is how much larger everything is for a young player.
const YoungZoom = 1.25

// IsYoung reports whether the player is one who barely reads. Codes, files and editors are then hidden.
func (c *Context) IsYoung() bool { return c.Sitting.Settings().Young }

// youngPictures are put on the buttons that have only words for other players.
var youngPictures = map[game.MessageID]*paint.Picture{
	"form.newGame":  icon.Sparkle,
	"form.start":    icon.Resume,
	"end.again":     icon.Restart,
	"end.rematch":   icon.Turn,
	"end.nextLevel": icon.Next,
	"review.title":  icon.Look,
	"coach.goBack":  icon.Undo,
	"demo.skip":     icon.Resume,
	"demo.watch":    icon.Look,
	"levels.open":   icon.Grid,
	"play.resume":   icon.Resume,
	"menu.resign":   icon.Ended,
}
