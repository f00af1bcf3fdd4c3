package filepicker

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

const dialogWidth = 640

// picker browses folders. Going to a folder that cannot be read changes nothing.
type picker struct {
	*widget.Box
	ui         *ui.Context
	extensions []string // of the files on offer; a new file gets the first
	use        func(path string)

	folder  string
	entries []disk.Entry

	dialog    *widget.Dialog
	location  *widget.TextField
	list      *widget.List
	room      *ui.FittedList
	name      *widget.TextField // only for a new file
	complaint *widget.Label
}

func newPicker(c *ui.Context, extensions []string, use func(path string)) *picker {
	p := &picker{ui: c, extensions: extensions, use: use, complaint: ui.NewComplaint()}
	p.location = widget.Growing(widget.NewTextField(""))
	p.location.OnSubmit = func(text string) { p.open(p.resolve(text)) }
	p.list = widget.NewList(0, p.row)
	p.list.OnActivate = func(int) { p.openSelected() }
	p.room = ui.NewFittedList(p.list, widget.ControlHeight+2*widget.Gap+p.complaint.Font.Height())

	home, _ := os.UserHomeDir() // with none, the working folder does
	up := c.IconButton(icon.Up, "picker.up", p.goUp)
	goHome := c.IconButton(icon.Home, "picker.home", func() { p.goTo(home, p.list.Focus) })
	p.Box = widget.NewColumn(widget.NewRow(up, goHome, p.location), p.room)
	return p
}

func (p *picker) show(title game.MessageID, button *widget.Button) {
	p.dialog = p.ui.Ask(p.ui.Text(title), p, button)
	p.dialog.Width = dialogWidth
}

func (p *picker) row(index int) widget.Row {
	entry := p.entries[index]
	if entry.Folder {
		return widget.Row{Icon: icon.Folder, Text: entry.Name}
	}
	changed := p.ui.Words().Date(entry.Changed, p.ui.Root.Now())
	return widget.Row{Icon: icon.File, Text: entry.Name, Detail: changed, Tone: widget.Accent}
}

// offers reports whether a file is of the kind wanted.
func (p *picker) offers(name string) bool {
	return slices.Contains(p.extensions, strings.ToLower(filepath.Ext(name)))
}

// listing is what a folder holds, or why it cannot be read.
type listing struct {
	folder  string
	entries []disk.Entry
	err     error
}

// read may be slow, as on a network drive.
func (p *picker) read(folder string) listing {
	var l listing
	l.folder, l.err = filepath.Abs(folder)
	if l.err == nil {
		l.entries, l.err = disk.List(l.folder, p.offers)
	}
	return l
}

// take shows a listing, or what is wrong with it, and reports whether it could be read.
func (p *picker) take(l listing) bool {
	p.ui.Complain(p.complaint, l.err)
	if l.err != nil {
		return false
	}
	p.folder = l.folder
	p.entries = l.entries
	p.list.Count = len(l.entries)
	p.list.Select(0)
	p.location.SetText(l.folder)
	return true
}

// goTo lists a folder and, if it can be read, calls then.
func (p *picker) goTo(folder string, then func()) {
	p.ui.Work(func() func() {
		l := p.read(folder)
		return func() {
			if p.take(l) {
				then()
			}
		}
	})
}

// goToFirstFolder lists the last folder that was used, or else the first of some usual ones that can be read.
func (p *picker) goToFirstFolder(then func()) {
	last := p.ui.Sitting.Settings().Folder
	p.ui.Work(func() func() {
		home, _ := os.UserHomeDir() // with none, the working folder does
		var l listing
		for _, folder := range []string{last, disk.DocumentsFolder(), home, "."} {
			if folder != "" && (l.folder == "" || l.err != nil) {
				l = p.read(folder)
			}
		}
		return func() {
			p.take(l)
			then()
		}
	})
}

func (p *picker) goUp() {
	from := p.folder
	p.goTo(filepath.Dir(from), func() {
		p.selectNext(func(entry disk.Entry) bool { return entry.Path == from })
	})
}

// selectNext selects the next entry that matches, going round from the selected one.
func (p *picker) selectNext(matches func(disk.Entry) bool) {
	for step := range p.entries {
		index := (p.list.Selected() + 1 + step) % len(p.entries)
		if matches(p.entries[index]) {
			p.list.Select(index)
			return
		}
	}
}

// resolve turns what was typed into a path. It may be quoted, start with ~, or start from the folder shown.
func (p *picker) resolve(text string) string {
	text = strings.Trim(text, ` "`)
	home, err := os.UserHomeDir()
	switch {
	case err == nil && (text == "~" || strings.HasPrefix(text, "~/")):
		return filepath.Join(home, text[1:])
	case filepath.IsAbs(text):
		return filepath.Clean(text)
	}
	return filepath.Join(p.folder, text)
}

// locationWasEdited reports whether the location no longer names the folder shown.
// A path may hold bytes that are not text, and the field shows those as replacement characters.
func (p *picker) locationWasEdited() bool { return p.location.Text() != string([]rune(p.folder)) }

func (p *picker) openSelected() {
	if p.locationWasEdited() {
		p.open(p.resolve(p.location.Text()))
	} else if len(p.entries) > 0 {
		p.open(p.entries[p.list.Selected()].Path)
	}
}

// open goes into a folder, or chooses a file.
func (p *picker) open(path string) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		p.ui.Complain(p.complaint, disk.Blame(path, disk.Explain(err)))
	case info.IsDir():
		p.goTo(path, p.list.Focus)
	case p.name != nil:
		question := game.Say("picker.replaceSure").Quoting("File", filepath.Base(path))
		p.ui.Confirm("picker.replace", question, func() { p.choose(path) })
	default:
		p.choose(path)
	}
}

func (p *picker) choose(path string) {
	p.ui.Sitting.Profile().ChangeSettings(func(s *store.Settings) { s.Folder = filepath.Dir(path) })
	p.dialog.Close()
	p.use(path)
}

// HandleText goes to the next name that starts with a letter typed in the list.
func (p *picker) HandleText(letter rune) bool {
	start := wording.Plain(string(letter))
	if start != "" {
		p.selectNext(func(entry disk.Entry) bool { return strings.HasPrefix(wording.Plain(entry.Name), start) })
	}
	return true
}

// HandleKey goes up a folder on Backspace or Alt+Up.
func (p *picker) HandleKey(e widget.KeyEvent) bool {
	up := e.Is(widget.KeyBackspace) || e.Key == widget.KeyUp && e.Modifiers == widget.Alt
	if up {
		p.goUp()
	}
	return up
}
