package app

import (
	"strings"

	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// showHelp shows a game's rules and controls, if there is a game, and the keys that work everywhere.
func (a *App) showHelp(g *scene.Game) {
	page, title := widget.NewColumn(), a.text("app.name")
	section := func(heading, body game.MessageID) {
		page.Add(widget.NewHeading(a.text(heading), widget.BodyText))
		for paragraph := range strings.SplitSeq(strings.TrimSpace(a.text(body)), "\n") {
			page.Add(widget.NewLabel(paragraph))
		}
		page.Add(&rule{})
	}
	_, editing := a.screen.(*editorScreen)
	switch {
	case editing:
		title = a.text("levels.editor")
		section("editor.howTo", "editor.help")
		section("help.controls", "editor.controls")
		section("help.rules", messageOf(g.ID, "rules"))
	case g == nil:
		section("help.welcome", "help.launcher")
	default:
		title = a.gameName(g.ID)
		section("help.rules", messageOf(g.ID, "rules"))
		section("help.controls", messageOf(g.ID, "controls"))
	}
	if !editing { // the editor has other uses for these
		page.Add(a.newKeyTable("help.inGames", "help.gameKeys"), &rule{})
	}
	page.Add(a.newKeyTable("help.everywhere", "help.keys"))
	watch := widget.NewButton(a.text("demo.watch"), nil)
	dialog := a.open(title, page, watch)
	dialog.Width = 620
	dialog.FocusClose()
	playing, inPlay := a.screen.(*playScreen)
	if watch.Hidden = !inPlay; inPlay {
		watch.OnClick = replacing(dialog, playing.demonstrate)
	}
}

// newKeyTable sets out a message whose lines are keys and their effect, with a bar between.
func (a *App) newKeyTable(heading, lines game.MessageID) *widget.Box {
	table := widget.NewColumn(widget.NewHeading(a.text(heading), widget.BodyText))
	for line := range strings.SplitSeq(strings.TrimSpace(a.text(lines)), "\n") {
		keys, effect, _ := strings.Cut(line, " | ")
		keyLabel, effectLabel := widget.NewHeading(keys, widget.SmallText), widget.NewNote(effect)
		keyLabel.Grow, effectLabel.Grow = 2, 3
		table.Add(widget.NewRow(keyLabel, effectLabel))
	}
	return table
}
