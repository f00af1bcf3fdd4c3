package app

import (
	"strings"

	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// open shows a dialog that is to be read, or whose controls take effect at once.
func (a *App) open(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return a.showDialog(widget.NewDialog(title, a.text("dialog.close"), content, buttons...))
}

// ask shows a dialog that does nothing until one of its buttons is pressed.
func (a *App) ask(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return a.showDialog(widget.NewDialog(title, a.text("dialog.cancel"), content, buttons...))
}

// showDialog first pauses the game, whose clock must not run on behind a dialog.
func (a *App) showDialog(dialog *widget.Dialog) *widget.Dialog {
	a.SetActive(false)
	a.Root.Open(dialog)
	return dialog
}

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
	if _, editing := a.screen.(*editorScreen); editing {
		title = a.text("levels.editor")
		section("editor.howTo", "editor.help")
		section("help.controls", "editor.controls")
		section("help.rules", messageOf(g.ID, "rules"))
	} else if g == nil {
		section("help.welcome", "help.launcher")
	} else {
		title = a.gameName(g.ID)
		section("help.rules", messageOf(g.ID, "rules"))
		section("help.controls", messageOf(g.ID, "controls"))
	}
	page.Add(widget.NewHeading(a.text("help.everywhere"), widget.BodyText))
	for line := range strings.SplitSeq(strings.TrimSpace(a.text("help.keys")), "\n") {
		keys, effect, _ := strings.Cut(line, " | ")
		keyLabel, effectLabel := widget.NewHeading(keys, widget.SmallText), widget.NewNote(effect)
		keyLabel.Grow, effectLabel.Grow = 2, 3
		page.Add(widget.NewRow(keyLabel, effectLabel))
	}
	watch := widget.NewButton(a.text("demo.watch"), nil)
	watch.Hidden = true // until the dialog is open, so that Close gets the focus
	dialog := a.open(title, page, watch)
	dialog.Width = 620
	if playing, inPlay := a.screen.(*playScreen); inPlay {
		watch.Hidden, watch.OnClick = false, replacing(dialog, playing.demonstrate)
	}
}

// tell shows messages that the player must have time to read.
func (a *App) tell(title game.MessageID, messages ...game.Message) {
	page := widget.NewColumn()
	for _, message := range messages {
		page.Add(widget.NewLabel(a.words.Sentence(message)))
	}
	a.open(a.text(title), page).Width = 560
}
