// Package players is the dialogs in which players are chosen, added, changed and removed.
package players

import (
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/portrait"
	"parlour/game"
	"parlour/widget"
)

const (
	dialogWidth  = 672
	portraitSide = 64
)

// Show opens the dialog of everyone who plays here. One click switches.
func Show(c *ui.Context) {
	current := c.Sitting.Player()
	var dialog *widget.Dialog
	onChoose := func(player store.Player) {
		dialog.Close()
		choose(c, player)
	}
	everyone := newPicker(c, onChoose, func() {
		dialog.Close()
		showAdd(c)
	})
	change := c.Button("players.change", nil)
	change.Hidden = current.Guest()
	remove := c.Button("players.remove", func() { askToRemove(c) })
	remove.Hidden = current.Guest()
	dialog = c.Open(c.Text("players.title"), everyone, change, remove)
	dialog.Width = dialogWidth
	change.OnClick = ui.AfterClosing(dialog, func() { showChange(c) })

	everyone.onPaste = ui.AfterClosing(dialog, func() { showClassForm(c).paste() })
	c.TakeDrops(dialog, func(paths []string) {
		dialog.Close()
		showClassForm(c).readFiles(paths)
	})
	if everyone.current != nil {
		everyone.current.Focus()
	}
}

func choose(c *ui.Context, player store.Player) {
	switch {
	case player.Name == c.Sitting.Player().Name:
	case player.Registered:
		askForPassword(c, player)
	default:
		switchTo(c, player)
	}
}

func switchTo(c *ui.Context, player store.Player) {
	c.Navigator.ChangePlayer(func() { c.Sitting.SwitchPlayer(player) })
}

// askToRemove removes only the current player, who has given their password if they have one.
func askToRemove(c *ui.Context) {
	question := game.Say("players.removeSure").With("Name", c.Sitting.Player().Name)
	c.Confirm("players.remove", question, func() {
		var err error
		c.Navigator.ChangePlayer(func() { err = c.Sitting.RemovePlayer() })
		if err != nil {
			c.Tell("players.remove", game.Explain(err))
		}
	})
}

// askForPassword switches to a registered player, once they have given their password.
func askForPassword(c *ui.Context, player store.Player) {
	field := newPasswordField()
	complaint := ui.NewComplaint()
	answer := func(err error) {
		c.Complain(complaint, err)
		if err == nil {
			switchTo(c, player)
			return
		}
		field.Invalid = true
		field.SetText("")
		field.Focus()
	}
	signIn := c.PrimaryButton("players.signIn", nil)
	signIn.OnClick = func() {
		secret := field.Text()
		c.Await(signIn, func() func() {
			err := c.Sitting.Store.CheckPassword(player.Name, secret)
			return func() { answer(err) }
		})
	}
	field.OnSubmit = func(string) { signIn.OnClick() }

	picture := ui.NewPicture(portrait.Of(player), portraitSide)
	entry := widget.NewRow(picture, widget.Growing(ui.Labelled(c.Text("register.password"), field)))
	c.Ask(player.Name, widget.NewColumn(entry, complaint, c.Note("players.forgotten")), signIn)
}
