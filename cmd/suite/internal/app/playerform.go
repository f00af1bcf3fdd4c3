package app

import (
	"errors"
	"strings"

	"parlour/cmd/suite/internal/password"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
)

// playerForm asks for a player's name and picture and, from whoever wants one, a password.
type playerForm struct {
	app                   *App
	name, password, again *widget.TextField
	picture               *portraitChoice
	protect               *widget.Toggle
	passwords             *widget.Box
	nameFault, otherFault *widget.Label
	button                *widget.Button
	dialog                *widget.Dialog
}

func newPasswordField() *widget.TextField {
	field := widget.NewTextField("")
	field.Masked, field.MaxLength = true, 256
	return field
}

// showPlayerForm shows the form, filled in for a player. It calls submit once all has been entered.
func (a *App) showPlayerForm(title, button game.MessageID, player store.Player, submit func(*playerForm)) {
	f := &playerForm{
		app: a, name: widget.NewTextField(""), password: newPasswordField(), again: newPasswordField(),
		picture: a.newPortraitChoice(player.Picture), nameFault: newComplaint(), otherFault: newComplaint(),
	}
	f.button = newPrimaryButton(a.text(button), func() {
		if name := strings.TrimSpace(f.name.Text()); name != player.Name && strings.EqualFold(name, a.text("players.guest")) {
			f.complain(store.NameError{Message: game.Say("player.nameTaken")})
		} else {
			submit(f)
		}
	})
	f.name.SetText(player.Name)
	f.name.MaxLength = store.LongestName
	f.name.OnChange = func(string) { f.name.Invalid, f.nameFault.Hidden = false, true }
	f.protect = widget.NewToggle(a.text("register.protect"), player.Registered, f.setProtected)

	// Enter leads through all the entries, and nothing is checked before the last.
	f.name.OnSubmit = func(string) {
		if f.password.Focus(); !f.protect.On {
			f.button.OnClick()
		}
	}
	f.password.OnSubmit = func(string) { f.again.Focus() }
	f.again.OnSubmit = func(string) { f.button.OnClick() }

	if player.Registered {
		f.password.Placeholder, f.again.Placeholder = a.text("register.unchanged"), a.text("register.unchanged")
	}
	f.passwords = widget.NewColumn(
		widget.NewRow(widget.Growing(labelled(a.text("register.password"), f.password)), widget.Growing(labelled(a.text("register.again"), f.again))),
		f.otherFault, widget.NewNote(a.text("register.rules")))
	f.passwords.Hidden = !player.Registered
	f.dialog = a.ask(a.text(title), widget.NewColumn(
		labelled(a.text("register.name"), f.name), f.nameFault, labelled(a.text("register.picture"), f.picture), f.protect, f.passwords,
	), f.button)
	f.dialog.Width = 500 // six portraits to a row
}

func (f *playerForm) setProtected(on bool) {
	f.passwords.Hidden, f.name.ReadOnly = !on, false
	if f.password.Focus(); on {
		f.passwords.Reveal()
	}
}

// withPassword checks and hashes the entries in the background, and then calls use unless the form was cancelled meanwhile.
func (f *playerForm) withPassword(use func(password.Hashed)) {
	first, again := f.password.Text(), f.again.Text()
	f.app.await(f.button, func() func() {
		secret, err := password.New(first, again)
		if err != nil {
			return func() { f.complain(err) }
		}
		return func() { use(secret) }
	})
}

// complain asks again for what was wrong, and for nothing else.
func (f *playerForm) complain(err error) {
	inName := errors.As(err, new(store.NameError))
	f.name.Invalid, f.name.ReadOnly, f.password.Invalid, f.again.Invalid = inName, !inName, !inName, !inName
	f.nameFault.Hidden, f.otherFault.Hidden = true, true
	if inName {
		f.app.complainIn(f.nameFault, err)
		f.name.SelectAll()
		f.name.Focus()
		f.name.Reveal()
		return
	}
	f.app.complainIn(f.otherFault, err)
	f.password.SetText("")
	f.again.SetText("")
	f.password.Focus()
	f.passwords.Reveal()
}
