package store

import "slices"

// roster is the file of players.
type roster struct {
	// Last is the name of the last to play.
	Last    string   `json:"last"`
	Players []Player `json:"players"`
}

var rosterKind = kind[roster]{tidy: (*roster).tidy, merge: (*roster).merge}

// tidy drops the names that no player can have, and those that are listed a second time.
func (r *roster) tidy() {
	var players []Player
	listed := map[string]bool{}
	for _, player := range r.Players {
		player.Name = cleanName(player.Name)
		player.Picture = max(0, player.Picture)
		key := nameKey(player.Name)
		if checkName(player.Name) == nil && !listed[key] {
			listed[key] = true
			players = append(players, player)
		}
	}
	r.Players = players
}

// findPlayer returns the index of the player with a name, or -1.
func findPlayer(players []Player, name string) int {
	key := nameKey(name)
	return slices.IndexFunc(players, func(p Player) bool { return nameKey(p.Name) == key })
}

// setPicture adds the player too, if they are not listed.
func (r *roster) setPicture(name string, picture int) {
	at := findPlayer(r.Players, name)
	if at < 0 {
		r.Players = append(r.Players, Player{Name: name, Picture: picture})
		return
	}
	r.Players[at].Picture = picture
}

func (r *roster) remove(name string) {
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return SameName(p.Name, name) })
}

func (r *roster) merge(e edit[roster]) {
	if e.After.Last != e.Before.Last {
		r.Last = e.After.Last
	}
	for _, player := range e.Before.Players {
		if findPlayer(e.After.Players, player.Name) < 0 {
			r.remove(player.Name)
		}
	}
	for _, player := range e.After.Players {
		if !slices.Contains(e.Before.Players, player) {
			r.setPicture(player.Name, player.Picture)
		}
	}
}
