package players

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/classlist"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/ui/portrait"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// classForm takes a list of names, and shows what it has understood before anyone is added.
type classForm struct {
	*widget.Box
	ui     *ui.Context
	dialog *widget.Dialog
	names  []string
	faults []error // for each name, why it will be left out, or nil

	list          *widget.List
	room          *ui.FittedList
	complaint     *widget.Label
	add, leaveOut *widget.Button
}

func showClassForm(c *ui.Context) *classForm {
	const heightBesideList = 110
	f := &classForm{ui: c, complaint: ui.NewComplaint()}
	f.list = widget.NewList(0, f.row)
	f.room = ui.NewFittedList(f.list, heightBesideList)
	paste := c.Button("class.paste", f.paste)
	paste.Icon = icon.Paste
	open := c.Button("recent.openFile", func() { filepicker.Choose(c, filepicker.TextExtensions, f.readFile) })
	open.Icon = icon.Folder
	f.leaveOut = c.Button("class.leaveOut", f.dropSelected)
	tools := widget.NewFlow(paint.Left, paste, open, f.leaveOut)
	f.Box = widget.NewColumn(c.Note("class.howTo"), tools, f.complaint, f.room)

	f.add = widget.NewButton("", f.addAll)
	f.add.Style = widget.Primary
	f.setNames(nil)
	f.dialog = c.Ask(c.Text("class.title"), f, f.add)
	f.dialog.Width = ui.WideDialog
	c.TakeDrops(f.dialog, f.readFiles)
	return f
}

func (f *classForm) row(index int) widget.Row {
	fault := f.faults[index]
	if fault != nil {
		why := f.ui.Say(game.Explain(fault))
		return widget.Row{Icon: icon.Lost, Text: f.names[index], Detail: why, Tone: widget.Danger}
	}
	return widget.Row{Icon: icon.Add, Text: f.names[index], Tone: widget.Accent}
}

func (f *classForm) paste() { f.ui.Paste(func(text string) { f.take(classlist.Parse(text)) }) }

func (f *classForm) readFile(path string) { f.readFiles([]string{path}) }

func (f *classForm) readFiles(paths []string) {
	f.ui.Work(func() func() {
		var all []string
		for _, path := range paths {
			names, err := classlist.ReadFile(path, f.ui.Words().Language)
			if err != nil {
				return func() { f.take(nil, err) }
			}
			all = append(all, names...)
		}
		return func() { f.take(all, nil) }
	})
}

// take shows a list that was read, in place of any other, or what is wrong with it.
func (f *classForm) take(names []string, err error) {
	f.ui.Complain(f.complaint, err)
	if err == nil {
		f.setNames(names)
		f.list.Select(0)
		f.list.Focus()
	}
}

func (f *classForm) setNames(names []string) {
	f.names = names
	f.faults = f.ui.Sitting.Store.CheckNewNames(names)
	for i, name := range names {
		if strings.EqualFold(name, f.ui.Text("players.guest")) {
			f.faults[i] = game.Say("player.nameTaken")
		}
	}
	f.list.Count = len(names)
	f.room.Hidden = len(names) == 0
	f.leaveOut.Hidden = len(names) == 0
	count := len(f.newcomers())
	f.add.Text = f.ui.Say(game.Say("class.add").Counting(count))
	f.add.Hidden = count == 0
}

func (f *classForm) dropSelected() {
	at := f.list.Selected()
	if at >= 0 {
		f.setNames(slices.Delete(f.names, at, at+1))
	}
}

// newcomers are the players to add. They take the pictures in turn.
func (f *classForm) newcomers() []store.Player {
	var players []store.Player
	for i, name := range f.names {
		if f.faults[i] == nil {
			players = append(players, store.Player{Name: name, Picture: len(players) % len(portrait.All)})
		}
	}
	return players
}

func (f *classForm) addAll() {
	newcomers := f.newcomers()
	f.ui.Sitting.AddClass(newcomers)
	f.dialog.Close()
	Show(f.ui)
	f.ui.Notify(game.Say("class.added").Counting(len(newcomers)))
}

// HandleKey pastes on Ctrl+V, and leaves the selected name out on Delete.
func (f *classForm) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Shortcut('v'):
		f.paste()
	case e.Is(widget.KeyDelete):
		f.dropSelected()
	default:
		return false
	}
	return true
}
