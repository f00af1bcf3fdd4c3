package store

import (
	"errors"
	"slices"

	"parlour/cmd/suite/internal/disk"
)

// RemovePlayer takes a player off the list, and sets their folder aside. Their Profile must not be used again.
// It waits for the lock.
func (s *Store) RemovePlayer(name string) error {
	// A full disk need not stop this, since moving a folder takes no room.
	err := s.writer.flush()
	if errors.Is(err, errLocked) {
		return err
	}
	if err := s.moveFolder(name, s.setAside); err != nil {
		return err
	}
	return s.unlist(name)
}

// CheckRename returns a NameError if a player cannot take a name.
func (s *Store) CheckRename(player Player, name string) error {
	if SameName(name, player.Name) {
		return nil
	}
	if cleanName(name) != "" && disk.Exists(s.path(playerFolder(name))) {
		return errNameTaken // by someone whom the list has lost
	}
	return s.CheckNewName(name)
}

// Rename gives a player another name, with all that is theirs. Their Profile must be asked for again.
// Both names are listed while the folder moves, so a crash leaves it in reach under one of them.
// It waits for the lock.
func (s *Store) Rename(player Player, name string) (Player, error) {
	if err := s.CheckRename(player, name); err != nil {
		return player, err
	}
	renamed := player
	renamed.Name = cleanName(name)
	err := s.listInPlaceOf(player.Name, renamed)
	if SameName(name, player.Name) { // only the spelling changes, and the folder stays
		return renamed, err
	}
	if err == nil {
		err = s.moveData(player.Name, renamed.Name)
	}
	if err != nil {
		return player, errors.Join(err, s.unlist(renamed.Name))
	}
	return renamed, s.unlist(player.Name)
}

// moveData puts a player's data where it is looked for under another name.
func (s *Store) moveData(from, to string) error {
	if s.folder != "" {
		return s.moveFolder(from, func(path string) error { return disk.Rename(path, s.path(playerFolder(to))) })
	}
	profile := s.Profile(from)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.profiles[playerFolder(to)] = profile
	return nil
}

// moveFolder hands a player's folder, if they have one yet, to a function that moves it.
func (s *Store) moveFolder(name string, move func(path string) error) error {
	path := s.path(playerFolder(name))
	if !disk.Exists(path) {
		return nil
	}
	return s.locked(func() error { return move(path) })
}

// listInPlaceOf lists a player before their former name and with its password, and returns once all is on disk.
func (s *Store) listInPlaceOf(former string, player Player) error {
	accounts, err := s.readAccounts()
	if err != nil {
		return err
	}
	old, registered := findAccount(accounts, former)
	if registered {
		if err := s.setHash(player.Name, old.hash); err != nil {
			return err
		}
	}
	s.roster.change(func(r *roster) {
		// Of two spellings of one name, tidy keeps the first.
		place := max(0, findPlayer(r.Players, former))
		r.Players = slices.Insert(r.Players, place, player)
	})
	return s.writer.flush()
}

// unlist forgets a name and its password.
func (s *Store) unlist(name string) error {
	if err := s.RemovePassword(name); err != nil {
		return err
	}
	s.mu.Lock()
	delete(s.profiles, playerFolder(name))
	s.mu.Unlock()
	s.roster.change(func(r *roster) { r.remove(name) })
	return nil
}
