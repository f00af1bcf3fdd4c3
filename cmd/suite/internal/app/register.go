package app

import (
	"slices"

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
			s.Language, s.Theme, s.Zoom, s.Volume, s.Muted = theirs.Language, theirs.Theme, theirs.Zoom, theirs.Volume, theirs.Muted
		})
		a.switchPlayer(player)
	}
	name, picture, password, again := f.name.Text(), f.picture.chosen, f.password.Text(), f.again.Text()
	if !f.protect.On {
		welcome(a.store.AddPlayer(name, picture))
		return
	}
	a.await(f.button, func() func() {
		player, err := a.store.Register(name, picture, password, again)
		return func() { welcome(player, err) }
	})
}

// showChangePlayer is only for the current player, who has given their password if they have one.
func (a *App) showChangePlayer() {
	a.showPlayerForm("players.change", "picker.save", a.player, a.changePassword)
}

// changePassword takes the slow step, and then goes on to the rest of the form.
func (a *App) changePassword(f *playerForm) {
	player, password, again := a.player, f.password.Text(), f.again.Text()
	switch err := a.store.CheckRename(player, f.name.Text()); {
	case err != nil:
		f.complain(err)
	case !f.protect.On || player.Registered && password+again == "":
		a.changePlayer(f)
	default:
		a.await(f.button, func() func() {
			if err := a.store.SetPassword(player.Name, password, again); err != nil {
				return func() { f.complain(err) }
			}
			return func() { a.changePlayer(f) }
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
		a.leaveScreen() // so that its game is saved before the folder moves
		var renamed store.Player
		renamed, err = a.store.Rename(a.player, f.name.Text())
		a.switchPlayer(renamed)
	}
	if err != nil {
		a.tell("players.change", game.Explain(err))
	}
}
