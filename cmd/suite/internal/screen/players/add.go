package players

import (
	"slices"

	"parlour/cmd/suite/internal/password"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/portrait"
)

func showAdd(c *ui.Context) {
	newcomer := store.Player{Picture: unusedPicture(c.Sitting.Store.Players())}
	wholeClass := c.Button("class.title", nil)
	wholeClass.Hidden = c.IsYoung()
	dialog := showForm(c, "players.add", "register.add", newcomer, (*form).addPlayer, wholeClass)
	wholeClass.OnClick = ui.AfterClosing(dialog, func() { showClassForm(c) })
}

// unusedPicture is the first that nobody has, if there is one.
func unusedPicture(players []store.Player) int {
	for picture := range portrait.All {
		hasIt := func(p store.Player) bool { return !p.Guest() && p.Picture == picture }
		if !slices.ContainsFunc(players, hasIt) {
			return picture
		}
	}
	return len(players) % len(portrait.All)
}

func (f *form) addPlayer() {
	data := f.ui.Sitting.Store
	name := f.name.Text()
	picture := f.picture.chosen
	if err := data.CheckNewName(name); err != nil {
		f.complain(err)
		return
	}
	if f.protect.On {
		f.withPassword(func(secret password.Hashed) { f.welcome(data.Register(name, picture, secret)) })
	} else {
		f.welcome(data.AddPlayer(name, picture))
	}
}

// welcome seats a player who was just added, or says why they could not be.
func (f *form) welcome(player store.Player, err error) {
	if err != nil {
		f.complain(err)
		return
	}
	f.ui.Navigator.ChangePlayer(func() { f.ui.Sitting.Welcome(player) })
}
