package players

import (
	"errors"
	"strings"

	"parlour/cmd/suite/internal/password"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

const (
	formWidth       = 500 // six portraits to a row
	longestPassword = 256
)

// form asks for a player's name and picture and, from whoever wants one, a password.
type form struct {
	ui     *ui.Context
	player store.Player // as they were when the form opened
	submit func(*form)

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
	field.Masked = true
	field.MaxLength = longestPassword
	return field
}

// showForm shows the form, filled in for a player. It calls submit once all has been entered.
func showForm(
	c *ui.Context, title, button game.MessageID, player store.Player, submit func(*form), more ...widget.Element,
) *widget.Dialog {
	f := &form{ui: c, player: player, submit: submit, picture: newPortraitChoice(c, player.Picture)}
	f.button = c.PrimaryButton(button, f.finish)
	f.protect = widget.NewToggle(c.Text("register.protect"), player.Registered, f.setProtected)
	f.buildName()
	f.buildPasswords()
	content := widget.NewColumn(
		ui.Labelled(c.Text("register.name"), f.name),
		f.nameFault,
		ui.Labelled(c.Text("register.picture"), f.picture),
		f.protect,
		f.passwords,
	)
	f.dialog = c.Ask(c.Text(title), content, append([]widget.Element{f.button}, more...)...)
	f.dialog.Width = formWidth
	return f.dialog
}

func (f *form) buildName() {
	f.nameFault = ui.NewComplaint()
	f.name = widget.NewTextField("")
	f.name.SetText(f.player.Name)
	f.name.MaxLength = store.LongestName
	f.name.OnChange = func(string) {
		f.name.Invalid = false
		f.nameFault.Hidden = true
	}
	// Enter leads through all the entries, and nothing is checked before the last.
	f.name.OnSubmit = func(string) {
		if f.protect.On {
			f.password.Focus()
		} else {
			f.finish()
		}
	}
}

func (f *form) buildPasswords() {
	f.otherFault = ui.NewComplaint()
	f.password = newPasswordField()
	f.password.OnSubmit = func(string) { f.again.Focus() }
	f.again = newPasswordField()
	f.again.OnSubmit = func(string) { f.finish() }
	if f.player.Registered {
		f.password.Placeholder = f.ui.Text("register.unchanged")
		f.again.Placeholder = f.ui.Text("register.unchanged")
	}
	both := widget.NewRow(
		widget.Growing(ui.Labelled(f.ui.Text("register.password"), f.password)),
		widget.Growing(ui.Labelled(f.ui.Text("register.again"), f.again)),
	)
	f.passwords = widget.NewColumn(both, f.otherFault, f.ui.Note("register.rules"))
	f.passwords.Hidden = !f.player.Registered
}

func (f *form) setProtected(on bool) {
	f.passwords.Hidden = !on
	f.name.ReadOnly = false
	if on {
		f.password.Focus()
		f.passwords.Reveal()
	}
}

// finish submits the form, unless the name is Guest's in this language.
func (f *form) finish() {
	name := strings.TrimSpace(f.name.Text())
	if name != f.player.Name && strings.EqualFold(name, f.ui.Text("players.guest")) {
		f.complain(store.NameError{Message: game.Say("player.nameTaken")})
		return
	}
	f.submit(f)
}

// withPassword checks and hashes the entries in the background. It then calls use, unless the form was cancelled.
func (f *form) withPassword(use func(password.Hashed)) {
	first := f.password.Text()
	again := f.again.Text()
	f.ui.Await(f.button, func() func() {
		secret, err := password.New(first, again)
		if err != nil {
			return func() { f.complain(err) }
		}
		return func() { use(secret) }
	})
}

// complain asks again for what was wrong, and for nothing else.
func (f *form) complain(err error) {
	_, inName := errors.AsType[store.NameError](err)
	f.name.Invalid = inName
	f.name.ReadOnly = !inName
	f.password.Invalid = !inName
	f.again.Invalid = !inName
	f.nameFault.Hidden = true
	f.otherFault.Hidden = true
	if inName {
		f.ui.Complain(f.nameFault, err)
		f.name.SelectAll()
		f.name.Focus()
		f.name.Reveal()
		return
	}
	f.ui.Complain(f.otherFault, err)
	f.password.SetText("")
	f.again.SetText("")
	f.password.Focus()
	f.passwords.Reveal()
}
