package app

import (
	"errors"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/portrait"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
)

// playerForm adds a player: a name and a picture and, for whoever wants one, a password.
type playerForm struct {
	app                   *App
	name, password, again *widget.TextField
	picture               int
	protect               *widget.Toggle
	passwords             *widget.Box
	nameFault, otherFault *widget.Label
	add                   *widget.Button
}

func newPasswordField() *widget.TextField {
	field := widget.NewTextField("")
	field.Masked, field.MaxLength = true, 256
	return field
}

func (a *App) showNewPlayer() {
	f := &playerForm{
		app: a, name: widget.NewTextField(""), password: newPasswordField(), again: newPasswordField(),
		picture: unusedPicture(a.store.Players()), nameFault: newComplaint(), otherFault: newComplaint(),
	}
	f.name.MaxLength = store.LongestName
	f.name.OnChange = func(string) { f.name.Invalid, f.nameFault.Hidden = false, true }
	f.protect = widget.NewToggle(a.text("register.protect"), false, f.setProtected)
	f.add = newPrimaryButton(a.text("register.add"), f.submit)
	// Enter leads through all the entries, and nothing is checked before the last.
	f.name.OnSubmit = func(string) {
		if f.password.Focus(); !f.protect.On {
			f.submit()
		}
	}
	f.password.OnSubmit = func(string) { f.again.Focus() }
	f.again.OnSubmit = func(string) { f.submit() }
	f.passwords = widget.NewColumn(
		widget.NewRow(widget.Growing(labelled(a.text("register.password"), f.password)), widget.Growing(labelled(a.text("register.again"), f.again))),
		f.otherFault, widget.NewNote(a.text("register.rules")))
	f.passwords.Hidden = true
	a.open(a.text("players.add"), widget.NewColumn(
		labelled(a.text("register.name"), f.name), f.nameFault,
		labelled(a.text("register.picture"), a.newPortraitChoice(f.picture, func(picture int) { f.picture = picture })),
		f.protect, f.passwords,
	), f.add).Width = portraitsWidth
}

// unusedPicture is the first that nobody has, if there is one.
func unusedPicture(players []store.Player) int {
	for picture := range portrait.All {
		if !slices.ContainsFunc(players, func(p store.Player) bool { return !p.Guest() && p.Picture == picture }) {
			return picture
		}
	}
	return len(players) % len(portrait.All)
}

func (f *playerForm) setProtected(on bool) {
	f.passwords.Hidden, f.name.ReadOnly = !on, false
	if f.password.Focus(); on {
		f.passwords.Reveal()
	}
}

func (f *playerForm) submit() {
	a, name, picture, password, again := f.app, f.name.Text(), f.picture, f.password.Text(), f.again.Text()
	switch {
	case strings.EqualFold(strings.TrimSpace(name), a.text("players.guest")):
		f.finish(store.Player{}, store.NameError{Message: game.Say("player.nameTaken")})
	case !f.protect.On:
		f.finish(a.store.AddPlayer(name, picture))
	default:
		a.await(f.add, func() func() {
			player, err := a.store.Register(name, picture, password, again)
			return func() { f.finish(player, err) }
		})
	}
}

// finish switches to the new player, or asks again for what was wrong and for nothing else.
func (f *playerForm) finish(player store.Player, err error) {
	if err == nil {
		// A newcomer must be able to read the screen that they were just added on.
		theirs := f.app.profile.Settings()
		f.app.store.Profile(player.Name).ChangeSettings(func(s *store.Settings) {
			s.Language, s.Theme, s.Zoom, s.Volume, s.Muted = theirs.Language, theirs.Theme, theirs.Zoom, theirs.Volume, theirs.Muted
		})
		f.app.switchPlayer(player)
		return
	}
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

// askForPassword switches to a registered player, once they have given their password.
func (a *App) askForPassword(player store.Player) {
	field, complaint, enter := newPasswordField(), newComplaint(), newPrimaryButton(a.text("code.play"), nil)
	enter.OnClick = func() {
		password := field.Text()
		a.await(enter, func() func() {
			err := a.store.CheckPassword(player.Name, password)
			return func() {
				if a.complainIn(complaint, err); err == nil {
					a.switchPlayer(player)
					return
				}
				field.Invalid = true
				field.SetText("")
				field.Focus()
			}
		})
	}
	field.OnSubmit = func(string) { enter.OnClick() }
	a.open(player.Name, widget.NewColumn(
		widget.NewRow(&pictureView{picture: portraitOf(player), side: 64}, widget.Growing(labelled(a.text("register.password"), field))),
		complaint, widget.NewNote(a.text("players.forgotten")),
	), enter)
}
