// Package filepicker is the dialog in which a file is chosen, to open or to write.
package filepicker

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

// TextExtensions end the names of levels and word lists. The last is KHangMan's.
var TextExtensions = []string{".txt", ".csv", ".tsv", ".kvtml"}

// OpenAny lets the player open a saved game, a lesson, results, a level or a word list.
func OpenAny(c *ui.Context) {
	Open(c, slices.Concat([]string{savefile.Extension, lesson.Extension, results.Extension}, TextExtensions))
}

// Open lets the player open a file, among those with some extensions.
func Open(c *ui.Context, extensions []string) {
	Choose(c, extensions, func(path string) { c.Navigator.OpenFiles(path) })
}

// SaveAs lets the player choose where to write a file, starting from a suggested name.
func SaveAs(c *ui.Context, suggestion string, write func(path string)) {
	extension := filepath.Ext(suggestion)
	p := newPicker(c, []string{extension}, write)
	p.name = widget.Growing(widget.NewTextField(""))
	p.name.OnSubmit = func(string) { p.saveNamed() }
	p.room.Beside += widget.ControlHeight + widget.Gap
	p.list.OnSelect = func(index int) {
		if !p.entries[index].Folder {
			p.name.SetText(disk.Title(p.entries[index].Path))
		}
	}
	p.Add(widget.NewRow(c.Note("picker.name"), p.name, widget.NewNote(extension)), p.complaint)
	p.goToFirstFolder(func() {
		p.name.SetText(disk.Title(disk.FreeName(filepath.Join(p.folder, suggestion))))
		p.name.SelectAll()
		p.show("picker.saveTitle", c.PrimaryButton("picker.save", p.saveNamed))
		p.name.Focus()
	})
}

// saveNamed chooses the file whose name was typed.
func (p *picker) saveNamed() {
	if strings.Trim(p.name.Text(), ` "`) == "" {
		p.ui.Complain(p.complaint, game.Say("player.nameEmpty"))
		return
	}
	if p.locationWasEdited() {
		p.goTo(p.resolve(p.location.Text()), p.saveNamed)
		return
	}
	path := p.resolve(p.name.Text())
	if !p.offers(path) {
		path += p.extensions[0]
	}
	switch {
	case exists(path):
		p.open(path)
	case exists(filepath.Dir(path)):
		p.choose(path)
	default:
		p.ui.Complain(p.complaint, game.Say("file.noFolder"))
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
