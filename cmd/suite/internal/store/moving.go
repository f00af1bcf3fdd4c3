package store

import (
	"errors"
	"os"
	"slices"
)

// RemovePlayer takes a player off the list, and sets their folder aside. Their Profile must not be used again.
func (s *Store) RemovePlayer(name string) error {
	s.Flush()
	err := s.moveFolder(name, func(path string) error {
		_, err := s.setAside(path)
		return err
	})
	if err != nil {
		return err
	}
	return s.delist(name)
}

// CheckRename returns a NameError if a player cannot take a name.
func (s *Store) CheckRename(player Player, name string) error {
	if nameKey(name) == nameKey(player.Name) {
		return nil
	}
	if _, err := os.Stat(s.path(playerFolder(name))); err == nil && cleanName(name) != "" {
		return errNameTaken // by someone whom the list has lost
	}
	return s.CheckNewName(name)
}

// Rename gives a player another name, with all that is theirs. Their Profile must be asked for again.
// Both names are listed while the folder moves, so a crash leaves it in reach under one of them.
func (s *Store) Rename(player Player, name string) (Player, error) {
	if err := s.CheckRename(player, name); err != nil {
		return player, err
	}
	renamed := player
	renamed.Name = cleanName(name)
	err := s.enlist(renamed, player.Name)
	if nameKey(name) == nameKey(player.Name) {
		return renamed, err
	}
	if err == nil {
		err = s.moveFolder(player.Name, func(path string) error { return os.Rename(path, s.path(playerFolder(name))) })
	}
	if err != nil {
		return player, errors.Join(err, s.delist(name))
	}
	if s.folder == "" { // there is no folder to read it from again
		kept := s.Profile(player.Name)
		s.mu.Lock()
		s.profiles[playerFolder(name)] = kept
		s.mu.Unlock()
	}
	return renamed, s.delist(player.Name)
}

// moveFolder hands a player's folder, if they have one yet, to a function that moves it.
func (s *Store) moveFolder(name string, move func(path string) error) error {
	path := s.path(playerFolder(name))
	if _, missing := os.Stat(path); missing != nil {
		return nil
	}
	return s.locked(func() error { return move(path) })
}

// enlist lists a player in the place and with the password of their former name, and returns once all is on disk.
func (s *Store) enlist(player Player, former string) error {
	accounts, err := s.readAccounts()
	at := slices.IndexFunc(accounts, named(former))
	if at >= 0 {
		hash := accounts[at].hash
		err = s.changeAccounts(func(accounts []account) []account { return withAccount(accounts, player.Name, hash) })
	}
	if err != nil {
		return err
	}
	s.roster.change(func(r *roster) {
		// Of two spellings of one name, tidy keeps the first.
		r.Players = slices.Insert(r.Players, max(0, find(r.Players, former)), player)
	})
	return s.flush()
}

// delist forgets a name and its password.
func (s *Store) delist(name string) error {
	if err := s.RemovePassword(name); err != nil {
		return err
	}
	s.mu.Lock()
	delete(s.profiles, playerFolder(name))
	s.mu.Unlock()
	s.roster.change(func(r *roster) {
		at := find(r.Players, name)
		if at >= 0 {
			r.Players = slices.Delete(r.Players, at, at+1)
		}
	})
	return nil
}
