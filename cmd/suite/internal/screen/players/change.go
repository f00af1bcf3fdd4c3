package players

import (
	"parlour/cmd/suite/internal/password"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
)

// showChange is only for the current player, who has given their password if they have one.
func showChange(c *ui.Context) {
	showForm(c, "players.change", "picker.save", c.Sitting.Player(), (*form).changePlayer)
}

// changePlayer checks the form and sets any new password, and then goes on to the rest.
func (f *form) changePlayer() {
	data := f.ui.Sitting.Store
	if err := data.CheckRename(f.player, f.name.Text()); err != nil {
		f.complain(err)
		return
	}
	keepsPassword := f.player.Registered && f.password.Text() == "" && f.again.Text() == ""
	if !f.protect.On || keepsPassword {
		f.changeTheRest()
		return
	}
	f.withPassword(func(secret password.Hashed) {
		if err := data.SetPassword(f.player.Name, secret); err != nil {
			f.complain(err)
			return
		}
		f.changeTheRest()
	})
}

// changeTheRest closes the form, and changes the picture and the name.
func (f *form) changeTheRest() {
	c := f.ui
	f.dialog.Close()
	err := c.Sitting.ChangePlayer(f.picture.chosen, f.protect.On)
	if err == nil && f.name.Text() != f.player.Name {
		c.Navigator.MovePlayer(func() { err = c.Sitting.RenamePlayer(f.name.Text()) })
	}
	if err != nil {
		c.Tell("players.change", game.Explain(err))
	}
}
