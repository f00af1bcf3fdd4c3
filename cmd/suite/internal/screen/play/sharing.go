package play

import (
	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
)

// newSharing returns the foot of the side panel: the game's code, and the ways to hand a game over.
func newSharing(c *ui.Context, do commands, play *game.Playthrough) *widget.Box {
	code := widget.Growing(widget.NewTextField(""))
	code.SetText(share.Code(play))
	code.ReadOnly = true
	saveAs := c.IconButton(icon.Save, "play.saveAs", do.saveAs)
	copyCode := widget.Growing(c.Button("code.copy", do.copyCode))
	pasteCode := widget.Growing(c.Button("code.paste", c.Navigator.PasteCode))
	return widget.NewColumn(
		ui.Labelled(c.Text("code.title"), widget.NewRow(code, saveAs)),
		widget.NewRow(copyCode, pasteCode),
	)
}
