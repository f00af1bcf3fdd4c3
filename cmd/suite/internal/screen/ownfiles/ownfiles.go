// Package ownfiles is the dialog that lists the players' own levels or word lists, to add one or remove one.
package ownfiles

import (
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

const listRows = 5

var titles = map[game.Material]game.MessageID{game.Levels: "own.levels", game.WordLists: "own.lists"}

// Show opens the dialog on the files that a game takes.
func Show(c *ui.Context, g *scene.Game) {
	files := c.Sitting.Library.Files(g.Material, g.ID)
	list := widget.NewList(len(files), func(i int) widget.Row {
		return widget.Row{Icon: icon.File, Text: filepath.Base(files[i].Path)}
	})
	list.Rows = listRows
	list.Hidden = len(files) == 0
	format := c.Note("own.listFormat")
	format.Hidden = g.Material != game.WordLists

	add := c.Button("own.add", func() { filepicker.Open(c, filepicker.TextExtensions) })
	remove := c.Button("recent.remove", func() {
		if err := files[list.Selected()].Remove(); err != nil {
			c.Notify(game.Explain(err))
			return
		}
		c.Navigator.Rebuild() // the new-game form must no longer offer the file
		Show(c, g)
	})
	remove.Hidden = len(files) == 0

	title := strings.TrimSuffix(c.Text(titles[g.Material]), "…")
	c.Open(title, widget.NewColumn(c.Note("own.explanation"), format, list), add, remove)
}
