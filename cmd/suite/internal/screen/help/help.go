// Package help is the dialog behind F1: rules, controls, and the keys that work everywhere.
package help

import (
	"strings"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

const dialogWidth = 620

// page is the dialog's text.
type page struct {
	*widget.Box
	ui *ui.Context
}

// Show opens the help on a topic.
func Show(c *ui.Context, topic ui.HelpTopic) {
	p := page{Box: widget.NewColumn(), ui: c}
	title := p.fill(topic)
	watch := c.Button("demo.watch", nil)
	watch.Hidden = topic.Demonstrate == nil
	dialog := c.Open(title, p, watch)
	dialog.Width = dialogWidth
	dialog.FocusClose()
	watch.OnClick = ui.AfterClosing(dialog, topic.Demonstrate)
}

// fill writes the page, and returns its title.
func (p page) fill(topic ui.HelpTopic) (title string) {
	switch {
	case topic.Editing:
		title = p.ui.Text("levels.editor")
		p.addSection("editor.howTo", "editor.help")
		p.addSection("help.controls", "editor.controls")
		p.addSection("help.rules", wording.MessageOf(topic.Game.ID, "rules"))
	case topic.Game == nil:
		title = p.ui.Text("app.name")
		p.addSection("help.welcome", "help.launcher")
	default:
		title = p.ui.Words().GameName(topic.Game.ID)
		p.addSection("help.rules", wording.MessageOf(topic.Game.ID, "rules"))
		p.addSection("help.controls", wording.MessageOf(topic.Game.ID, "controls"))
	}
	if !topic.Editing { // the editor has other uses for these keys
		p.Add(p.newKeyTable("help.inGames", "help.gameKeys"), &ui.Rule{})
	}
	p.Add(p.newKeyTable("help.everywhere", "help.keys"))
	return title
}

func (p page) linesOf(id game.MessageID) []string {
	return strings.Split(strings.TrimSpace(p.ui.Text(id)), "\n")
}

func (p page) addSection(heading, body game.MessageID) {
	p.Add(widget.NewHeading(p.ui.Text(heading), widget.BodyText))
	for _, paragraph := range p.linesOf(body) {
		p.Add(widget.NewLabel(paragraph))
	}
	p.Add(&ui.Rule{})
}

// newKeyTable sets out a message whose lines are keys and their effect, with a bar between.
func (p page) newKeyTable(heading, lines game.MessageID) *widget.Box {
	table := widget.NewColumn(widget.NewHeading(p.ui.Text(heading), widget.BodyText))
	for _, line := range p.linesOf(lines) {
		keys, effect, _ := strings.Cut(line, " | ")
		keyLabel := widget.NewHeading(keys, widget.SmallText)
		keyLabel.Grow = 2
		effectLabel := widget.NewNote(effect)
		effectLabel.Grow = 3
		table.Add(widget.NewRow(keyLabel, effectLabel))
	}
	return table
}
