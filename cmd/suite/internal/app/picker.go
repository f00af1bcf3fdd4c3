package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
)

var (
	folderIcon = widget.NewIcon("M3.5 5.5 H9.5 L11.5 8 H20.5 V19 H3.5 Z")
	fileIcon   = widget.NewIcon("M6 3.5 H14 L18.5 8 V20.5 H6 Z M13.5 3.5 V8.5 H18.5")
	upIcon     = widget.NewIcon("M12 19 V5 M6 11 L12 5 L18 11")
	homeIcon   = widget.NewIcon("M3.5 11.5 L12 4 L20.5 11.5 M6 10 V20 H10 V14.5 H14 V20 H18 V10")
)

// picker is the dialog in which a file is chosen. Going to a folder that cannot be read changes nothing.
type picker struct {
	*widget.Box
	app *App
	// extensions are those of the files on offer. A new file gets the first.
	extensions []string
	use        func(path string)

	folder  string
	entries []disk.Entry

	dialog    *widget.Dialog
	location  *widget.TextField
	list      *widget.List
	room      *fittedList
	name      *widget.TextField // only for a new file
	complaint *widget.Label
}

// textExtensions end the names of levels and word lists. A spreadsheet saves text under the last two.
var textExtensions = []string{".txt", ".csv", ".tsv"}

// pickAnyFile lets the player open a saved game, a level or a word list.
func (a *App) pickAnyFile() { a.pickAndOpen(append([]string{savefile.Extension}, textExtensions...)) }

// pickAndOpen lets the player choose a file to open, among those with some extensions.
func (a *App) pickAndOpen(extensions []string) {
	p := newPicker(a, extensions, func(path string) { _ = a.OpenFile(path) }) // it shows its own error
	p.Add(p.complaint)
	p.show("picker.openTitle", newPrimaryButton(a.text("picker.open"), p.openSelected))
	p.list.Focus()
}

// pickNewFile lets the player choose where to write a file, starting from a suggested name.
func (a *App) pickNewFile(suggestion string, use func(path string)) {
	p := newPicker(a, []string{filepath.Ext(suggestion)}, use)
	p.name = widget.Growing(widget.NewTextField(""))
	p.name.SetText(titleOf(disk.FreeName(filepath.Join(p.folder, suggestion))))
	p.name.SelectAll()
	p.name.OnSubmit = func(string) { p.saveNamed() }
	p.room.beside += widget.ControlHeight + widget.Gap
	p.list.OnSelect = func(index int) {
		if entry := p.entries[index]; !entry.Folder {
			p.name.SetText(titleOf(entry.Path))
		}
	}
	p.Add(widget.NewRow(widget.NewNote(a.text("picker.name")), p.name, widget.NewNote(p.extensions[0])), p.complaint)
	p.show("picker.saveTitle", newPrimaryButton(a.text("picker.save"), p.saveNamed))
	p.name.Focus()
}

func newPicker(a *App, extensions []string, use func(path string)) *picker {
	p := &picker{app: a, extensions: extensions, use: use, location: widget.Growing(widget.NewTextField("")), complaint: newComplaint()}
	p.list = widget.NewList(0, p.row)
	p.room = fit(p.list, widget.ControlHeight+2*widget.Gap+p.complaint.Font.Height())
	p.list.OnActivate, p.location.OnSubmit = func(int) { p.openSelected() }, func(text string) { p.open(p.resolve(text)) }
	home, _ := os.UserHomeDir() // with none, the working folder does
	p.Box = widget.NewColumn(widget.NewRow(
		widget.NewIconButton(upIcon, a.text("picker.up"), p.goUp),
		widget.NewIconButton(homeIcon, a.text("picker.home"), func() { p.goTo(home) }),
		p.location,
	), p.room)
	for _, folder := range []string{a.profile.Settings().Folder, filepath.Join(home, "Documents"), home, "."} {
		if folder != "" && p.goTo(folder) {
			break
		}
	}
	return p
}

func (p *picker) show(title game.MessageID, button *widget.Button) {
	p.dialog = p.app.ask(p.app.text(title), p, button)
	p.dialog.Width = 640
}

func (p *picker) row(index int) widget.Row {
	entry := p.entries[index]
	if entry.Folder {
		return widget.Row{Icon: folderIcon, Text: entry.Name}
	}
	return widget.Row{Icon: fileIcon, Text: entry.Name, Detail: p.app.dateText(entry.Changed), Tone: widget.Accent}
}

// offers reports whether a file is of the kind wanted.
func (p *picker) offers(name string) bool {
	return slices.Contains(p.extensions, strings.ToLower(filepath.Ext(name)))
}

func (p *picker) goTo(folder string) bool {
	folder, err := filepath.Abs(folder)
	var entries []disk.Entry
	if err == nil {
		entries, err = disk.List(folder, p.offers)
	}
	if p.app.complainIn(p.complaint, err); err != nil {
		return false
	}
	p.folder, p.entries, p.list.Count = folder, entries, len(entries)
	p.list.Select(0)
	p.location.SetText(folder)
	return true
}

func (p *picker) goUp() {
	if from := p.folder; p.goTo(filepath.Dir(from)) {
		p.selectNext(func(entry disk.Entry) bool { return entry.Path == from })
	}
}

// selectNext selects the next entry that matches, going round from the selected one.
func (p *picker) selectNext(matches func(disk.Entry) bool) {
	for step := range p.entries {
		if index := (p.list.Selected() + 1 + step) % len(p.entries); matches(p.entries[index]) {
			p.list.Select(index)
			return
		}
	}
}

// resolve turns what was typed into a path. It may be quoted, start with ~, or start from the folder shown.
func (p *picker) resolve(text string) string {
	text = strings.Trim(text, ` "`)
	if home, err := os.UserHomeDir(); err == nil && (text == "~" || strings.HasPrefix(text, "~/")) {
		return filepath.Join(home, text[1:])
	}
	if filepath.IsAbs(text) {
		return filepath.Clean(text)
	}
	return filepath.Join(p.folder, text)
}

// retyped reports whether the location no longer names the folder shown. A field holds letters, and a path any bytes.
func (p *picker) retyped() bool { return p.location.Text() != string([]rune(p.folder)) }

func (p *picker) openSelected() {
	if p.retyped() {
		p.open(p.resolve(p.location.Text()))
	} else if len(p.entries) > 0 {
		p.open(p.entries[p.list.Selected()].Path)
	}
}

// open goes into a folder, or chooses a file.
func (p *picker) open(path string) {
	switch info, err := os.Stat(path); {
	case err != nil:
		p.app.complainIn(p.complaint, disk.Blame(path, disk.Explain(err)))
	case info.IsDir():
		p.goTo(path)
		p.list.Focus()
	case p.name != nil:
		p.askToReplace(path)
	default:
		p.choose(path)
	}
}

func (p *picker) saveNamed() {
	if strings.Trim(p.name.Text(), ` "`) == "" {
		p.app.complainIn(p.complaint, game.Say("player.nameEmpty"))
		return
	}
	if p.retyped() && !p.goTo(p.resolve(p.location.Text())) {
		return
	}
	path := p.resolve(p.name.Text())
	if !p.offers(path) {
		path += p.extensions[0]
	}
	if _, err := os.Stat(path); err == nil {
		p.open(path)
	} else if _, err := os.Stat(filepath.Dir(path)); err != nil {
		p.app.complainIn(p.complaint, game.Say("file.noFolder"))
	} else {
		p.choose(path)
	}
}

func (p *picker) askToReplace(path string) {
	p.app.confirm("picker.replace", game.Say("picker.replaceSure").Quoting("File", filepath.Base(path)), func() { p.choose(path) })
}

func (p *picker) choose(path string) {
	p.app.profile.ChangeSettings(func(s *store.Settings) { s.Folder = filepath.Dir(path) })
	p.dialog.Close()
	p.use(path)
}

// HandleText goes to the next name that starts with a letter typed in the list.
func (p *picker) HandleText(letter rune) bool {
	if start := searchable(string(letter)); start != "" {
		p.selectNext(func(entry disk.Entry) bool { return strings.HasPrefix(searchable(entry.Name), start) })
	}
	return true
}

func (p *picker) HandleKey(e widget.KeyEvent) bool {
	up := e.Is(widget.KeyBackspace) || e.Key == widget.KeyUp && e.Modifiers == widget.Alt
	if up {
		p.goUp()
	}
	return up
}
