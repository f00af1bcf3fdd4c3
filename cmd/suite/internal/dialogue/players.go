package dialogue

import (
	"context"

	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// seatPlayer seats the player of a name, who is added if need be. With no name, the last player stays.
func (d *dialogue) seatPlayer(ctx context.Context, name string) error {
	if name == "" {
		d.tellWhoPlays()
		return nil
	}
	player, found := d.findPlayer(name)
	if !found {
		return d.addPlayer(name)
	}
	if player.Registered {
		secret, err := d.askSecret(ctx, game.Say("register.password"))
		if err != nil {
			return err
		}
		if err := d.sitting.Store.CheckPassword(player.Name, secret); err != nil {
			return err
		}
	}
	d.sitting.SwitchPlayer(player)
	d.tellWhoPlays()
	return nil
}

// findPlayer looks a name up. Guest also goes by their English name.
func (d *dialogue) findPlayer(name string) (player store.Player, found bool) {
	for _, player := range d.sitting.Store.Players() {
		if store.SameName(player.Name, name) {
			return player, true
		}
	}
	var guest store.Player
	for _, words := range d.languagesUnderstood() {
		if wording.Plain(words.PlayerName(guest)) == wording.Plain(name) {
			return guest, true
		}
	}
	return guest, false
}

func (d *dialogue) addPlayer(name string) error {
	const firstPicture = 0
	newcomer, err := d.sitting.Store.AddPlayer(name, firstPicture)
	if err != nil {
		return err
	}
	d.sitting.Welcome(newcomer)
	d.say(game.Say("dialogue.playerAdded").With("Name", newcomer.Name))
	return nil
}

// tellWhoPlays names the player, unless there is only Guest.
func (d *dialogue) tellWhoPlays() {
	if len(d.sitting.Store.Players()) > 1 {
		d.say(game.Say("dialogue.player").With("Name", d.words().PlayerName(d.sitting.Player())))
	}
}
