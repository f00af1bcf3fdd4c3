package workshop

import (
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game/workshop"
	"parlour/widget"
)

// leadingActions is how many of the actions come before the first sensor. A first loop needs no more than these.
const leadingActions = 3

// command is a text that a button types.
type command struct {
	text   string
	insert func(text string)
}

// commandBar has a button that types each command, for as many as fit, and last one that lists them all.
type commandBar struct {
	widget.Widget
	ui       *ui.Context
	editor   *widget.TextArea
	commands []command
	buttons  []*widget.Button
	more     *widget.Button
}

func newCommandBar(c *ui.Context, task *workshop.Task, editor *widget.TextArea) *commandBar {
	b := &commandBar{ui: c, editor: editor}
	leading := min(leadingActions, len(task.Actions))
	firstSensor := min(1, len(task.Sensors))
	b.addCommands(task.Actions[:leading], editor.InsertLine)
	b.addCommands(task.Sensors[:firstSensor], editor.Insert)
	b.addCommands(task.Actions[leading:], editor.InsertLine)
	b.addCommands(task.Sensors[firstSensor:], editor.Insert)
	b.more = c.IconButton(icon.Add, "workshop.allCommands", b.showAll)
	b.more.Style = widget.Plain
	b.Add(b.more)
	return b
}

func (b *commandBar) addCommands(texts []string, insert func(text string)) {
	for _, text := range texts {
		added := command{text, insert}
		button := widget.NewButton(text, func() { b.insert(added) })
		b.commands = append(b.commands, added)
		b.buttons = append(b.buttons, button)
		b.Add(button)
	}
}

func (b *commandBar) insert(chosen command) {
	chosen.insert(chosen.text)
	b.editor.Focus()
}

func (b *commandBar) showAll() {
	var menu *widget.Dialog
	var rows []widget.Element
	for _, listed := range b.commands {
		row := widget.NewButton(listed.text, func() {
			menu.Close()
			b.insert(listed)
		})
		rows = append(rows, asMenuRow(row))
	}
	menu = b.ui.OpenMenu(b.more, rows...)
}

func (b *commandBar) Layout() {
	const gap = widget.Gap / 2
	more, rest := b.Bounds().CutRight(widget.ControlHeight)
	b.more.Place(more)
	isFull := false
	for _, button := range b.buttons {
		width := button.Measure(b.Bounds().W).X
		isFull = isFull || width+gap > rest.W
		button.Hidden = isFull
		area, _ := rest.CutLeft(width)
		button.Place(area)
		_, rest = rest.CutLeft(width + gap)
	}
}
