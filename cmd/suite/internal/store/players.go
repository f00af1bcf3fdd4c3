package store

import (
	"slices"
)

// Player is someone who has their own games, settings and records. The zero Player is Guest.
type Player struct {
	Name string `json:"name"`
	// Picture is the number of the player's picture, from 0.
	Picture int `json:"picture"`
	// Registered says that the player has a password.
	Registered bool `json:"-"`
}

// Guest reports whether this is the player that every folder has, whose name is empty.
func (p Player) Guest() bool { return p.Name == "" }

var guest = Player{}

// Players lists Guest, and then the players in the order in which they were added.
func (s *Store) Players() []Player {
	s.roster.refresh()
	players := slices.Concat([]Player{guest}, s.roster.get().Players)
	accounts, _ := s.readAccounts() // it has been reported
	for _, account := range accounts {
		at := findPlayer(players, account.name)
		if at > 0 {
			players[at].Registered = true
		} else if checkName(account.name) == nil {
			players = append(players, Player{Name: account.name, Registered: true})
		}
	}
	return players
}

// LastPlayer is the one to open as: the last to play, or Guest if there is none or that one has a password.
func (s *Store) LastPlayer() Player {
	last := s.lastToPlay()
	if !last.Registered {
		return last
	}
	return guest
}

// SignedOut returns the last to play, and whether it was only their password that kept Parlour from opening as them.
func (s *Store) SignedOut() (Player, bool) {
	last := s.lastToPlay()
	return last, last.Registered
}

func (s *Store) lastToPlay() Player {
	players := s.Players()
	at := findPlayer(players, s.roster.get().Last)
	if at < 0 {
		return guest
	}
	return players[at]
}

// SetLastPlayer notes who is playing.
func (s *Store) SetLastPlayer(name string) {
	if s.roster.get().Last != name {
		s.roster.change(func(r *roster) { r.Last = name })
	}
}

// CheckNewName returns a NameError if a new player cannot have a name.
func (s *Store) CheckNewName(name string) error {
	if err := checkName(cleanName(name)); err != nil {
		return err
	}
	if SameName(name, guestFolder) || findPlayer(s.Players(), name) >= 0 {
		return errNameTaken
	}
	return nil
}

// AddPlayer adds a player with no password. Its error is a NameError.
func (s *Store) AddPlayer(name string, picture int) (Player, error) {
	if err := s.CheckNewName(name); err != nil {
		return Player{}, err
	}
	s.SetPicture(name, picture)
	return Player{Name: cleanName(name), Picture: picture}, nil
}

// SetPicture changes a player's picture.
func (s *Store) SetPicture(name string, picture int) {
	s.roster.change(func(r *roster) { r.setPicture(name, picture) })
}
