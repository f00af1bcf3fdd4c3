package app

import (
	"slices"

	"parlour/cmd/suite/internal/password"
	"parlour/cmd/suite/internal/portrait"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

func (a *App) showNewPlayer() {
	a.showPlayerForm("players.add", "register.add", store.Player{Picture: unusedPicture(a.store.Players())}, a.addPlayer)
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

func (a *App) addPlayer(f *playerForm) {
	welcome := func(player store.Player, err error) {
		if err != nil {
			f.complain(err)
			return
		}
		// A newcomer must be able to read the screen that they were just added on.
		theirs := a.profile.Settings()
		a.store.Profile(player.Name).ChangeSettings(func(s *store.Settings) {
			s.Language, s.Theme, s.Zoom, s.ReduceMotion = theirs.Language, theirs.Theme, theirs.Zoom, theirs.ReduceMotion
			s.Volume, s.Muted = theirs.Volume, theirs.Muted
		})
		a.switchPlayer(player)
	}
	name, picture := f.name.Text(), f.picture.chosen
	switch err := a.store.CheckNewName(name); {
	case err != nil:
		f.complain(err)
	case f.protect.On:
		f.withPassword(func(secret password.Hashed) { welcome(a.store.Register(name, picture, secret)) })
	default:
		welcome(a.store.AddPlayer(name, picture))
	}
}

// showChangePlayer is only for the current player, who has given their password if they have one.
func (a *App) showChangePlayer() {
	a.showPlayerForm("players.change", "picker.save", a.player, a.submitChange)
}

// submitChange checks the form and sets any new password, and then goes on to the rest.
func (a *App) submitChange(f *playerForm) {
	switch err := a.store.CheckRename(a.player, f.name.Text()); {
	case err != nil:
		f.complain(err)
	case !f.protect.On || a.player.Registered && f.password.Text()+f.again.Text() == "":
		a.changePlayer(f)
	default:
		f.withPassword(func(secret password.Hashed) {
			if err := a.store.SetPassword(a.player.Name, secret); err != nil {
				f.complain(err)
			} else {
				a.changePlayer(f)
			}
		})
	}
}

func (a *App) changePlayer(f *playerForm) {
	f.dialog.Close()
	a.store.SetPicture(a.player.Name, f.picture.chosen)
	var err error
	if !f.protect.On {
		err = a.store.RemovePassword(a.player.Name)
	}
	a.player.Picture, a.player.Registered = f.picture.chosen, f.protect.On || err != nil
	if err == nil && f.name.Text() != a.player.Name {
		before := a.screen
		a.leaveScreen() // so that its game is saved before the folder moves
		var renamed store.Player
		renamed, err = a.store.Rename(a.player, f.name.Text())
		a.switchPlayer(renamed)
		a.returnTo(before)
	}
	if err != nil {
		a.tell("players.change", game.Explain(err))
	}
}

// returnTo opens again, from the player's folder, the unfinished game or the draft that a screen showed.
func (a *App) returnTo(before screen) {
	switch s := before.(type) {
	case *editorScreen:
		a.OpenEditor(s.game.ID)
	case *playScreen:
		if s.isTrial {
			a.OpenEditor(s.game.ID)
		} else if !s.match.Over() {
			a.choose(s.game.ID)
		}
	}
}
