package store

import (
	"parlour/cmd/suite/internal/password"
	"parlour/game"
)

// ErrWrongPassword is CheckPassword's answer to a wrong password.
var ErrWrongPassword = game.Say("player.wrongPassword")

// Register adds a player with a password. A fault in the name is a NameError. It waits for the lock.
func (s *Store) Register(name string, picture int, secret password.Hashed) (Player, error) {
	if err := s.CheckNewName(name); err != nil {
		return Player{}, err
	}
	name = cleanName(name)
	taken := false
	err := s.changeAccounts(func(accounts []account) []account {
		_, taken = findAccount(accounts, name)
		if taken { // another copy of Parlour was quicker
			return accounts
		}
		return withAccount(accounts, name, secret.String())
	})
	if err != nil {
		return Player{}, notRegistered(err)
	}
	if taken {
		return Player{}, errNameTaken
	}
	s.SetPicture(name, picture)
	return Player{Name: name, Picture: picture, Registered: true}, nil
}

func notRegistered(cause error) error {
	return game.Say("player.notRegistered").WithMessage("Cause", game.Explain(cause))
}

// SetPassword gives a player a password, or another. It waits for the lock.
func (s *Store) SetPassword(name string, secret password.Hashed) error {
	if err := s.setHash(name, secret.String()); err != nil {
		return notRegistered(err)
	}
	return nil
}

// RemovePassword lets a player in unasked. It waits for the lock.
func (s *Store) RemovePassword(name string) error {
	accounts, err := s.readAccounts()
	if err != nil {
		return err
	}
	_, registered := findAccount(accounts, name)
	if !registered {
		return nil
	}
	return s.changeAccounts(func(accounts []account) []account { return withoutAccount(accounts, name) })
}

// CheckPassword returns nil if the password is the player's, or the player has none.
// It is slow on purpose, so call it in the background.
func (s *Store) CheckPassword(name, secret string) error {
	accounts, err := s.readAccounts()
	if err != nil {
		return err
	}
	a, registered := findAccount(accounts, name)
	switch {
	case !registered || name == "":
		return nil
	case !password.IsHash(a.hash):
		return s.damageIn(a)
	case !password.Matches(a.hash, secret):
		return ErrWrongPassword
	}
	return nil
}
