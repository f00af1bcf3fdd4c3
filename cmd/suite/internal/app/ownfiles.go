package app

import (
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
)

// showOwnFiles lists the players' own levels or word lists, to add one or remove one.
func (f *form) showOwnFiles(key game.Key) {
	a, title, collections := f.app, game.MessageID("own.levels"), []store.Collection{f.app.store.Levels(f.game.ID)}
	if key == listKey {
		title, collections = "own.lists", nil
		for _, language := range locale.Languages() {
			collections = append(collections, a.store.WordLists(language))
		}
	}
	var paths []string
	holder := map[string]store.Collection{}
	for _, collection := range collections {
		for _, path := range collection.Paths() {
			paths, holder[path] = append(paths, path), collection
		}
	}
	list := widget.NewList(len(paths), func(i int) widget.Row { return widget.Row{Icon: fileIcon, Text: filepath.Base(paths[i])} })
	add := widget.NewButton(a.text("own.add"), func() { a.pickAndOpen(textExtensions) })
	remove := widget.NewButton(a.text("recent.remove"), func() {
		path := paths[list.Selected()]
		if err := holder[path].Remove(path); err != nil {
			a.Notify(game.Explain(err))
			return
		}
		a.screen.reopen() // its form must no longer offer the file
		f.showOwnFiles(key)
	})
	list.Rows, list.Hidden, remove.Hidden = 5, len(paths) == 0, len(paths) == 0
	format := widget.NewNote(a.text("own.listFormat"))
	format.Hidden = key != listKey
	a.open(strings.TrimSuffix(a.text(title), "…"), widget.NewColumn(widget.NewNote(a.text("own.explanation")), format, list), add, remove)
}
