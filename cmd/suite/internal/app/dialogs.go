package app

import (
	"strings"

	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// open shows a dialog. A game's clock must not run on behind it.
func (a *App) open(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	a.SetActive(false)
	dialog := widget.NewDialog(title, a.text("dialog.close"), content, buttons...)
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
	if g == nil {
		section("help.welcome", "help.launcher")
	} else {
		title = a.text(about(g.ID, "name"))
		section("help.rules", about(g.ID, "rules"))
		section("help.controls", about(g.ID, "controls"))
	}
	page.Add(widget.NewHeading(a.text("help.everywhere"), widget.BodyText))
	for line := range strings.SplitSeq(strings.TrimSpace(a.text("help.keys")), "\n") {
		keys, effect, _ := strings.Cut(line, " | ")
		keyLabel, effectLabel := widget.NewHeading(keys, widget.SmallText), widget.NewNote(effect)
		keyLabel.Grow, effectLabel.Grow = 2, 3
		page.Add(widget.NewRow(keyLabel, effectLabel))
	}
	a.open(title, page).Width = 620
}

// askForCode shows a field for a game code, with what is wrong with it, if anything.
func (a *App) askForCode(text string, wrong error, files game.Files) {
	field, complaint := widget.NewTextField("hanoi discs=3"), newComplaint()
	field.SetText(strings.ToValidUTF8(text, "?"))
	complain := func(err error) {
		if field.Invalid, complaint.Hidden = err != nil, err == nil; err != nil {
			complaint.Text = a.words.Say(game.Explain(err))
		}
	}
	complain(wrong)
	play := widget.NewButton(a.text("code.play"), func() {
		code, err := game.ParseCode(field.Text())
		if err == nil {
			err = a.begin(code, files, nil)
		}
		complain(err)
	})
	play.Style, field.OnSubmit = widget.Primary, func(string) { play.OnClick() }
	a.open(a.text("code.title"), widget.NewColumn(widget.NewNote(a.text("code.explanation")), field, complaint), play).Width = 560
}

// newComplaint returns a hidden label for what is wrong with a field.
func newComplaint() *widget.Label {
	complaint := widget.NewNote("")
	complaint.Tone, complaint.Hidden = widget.Danger, true
	return complaint
}
