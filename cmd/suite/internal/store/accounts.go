package store

import (
	"errors"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/password"
	"parlour/game"
)

const accountsFile = "users.txt"

// ErrWrongPassword is CheckPassword's answer to a wrong password.
var ErrWrongPassword = game.Say("player.wrongPassword")

// account is a line of the accounts file. One that is damaged is kept as it is, and keeps its player locked.
type account struct{ line, name, hash string }

func parseAccounts(data []byte) (accounts []account) {
	for line := range strings.Lines(disk.Text(data)) {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		a := account{line: line}
		colon := strings.LastIndexByte(line, ':')
		if colon >= 0 { // a name may hold a colon, but no hash does
			a.name = cleanName(line[:colon])
			a.hash = strings.TrimSpace(line[colon+1:])
		}
		accounts = append(accounts, a)
	}
	return accounts
}

func (s *Store) readAccounts() ([]account, error) {
	if s.folder == "" {
		s.mu.Lock()
		defer s.mu.Unlock()
		return slices.Clone(s.accounts), nil
	}
	path := s.path(accountsFile)
	data, err := disk.Read(path, documentLimit)
	if errors.Is(err, disk.ErrMissing) || disk.Unfit(err) && s.reject(path, err) {
		return nil, nil
	} else if err != nil {
		s.tell(path, disk.Blame(path, err))
		return nil, disk.Blame(path, err)
	}
	accounts := parseAccounts(data)
	at := slices.IndexFunc(accounts, func(a account) bool { return checkName(a.name) != nil || !password.IsHash(a.hash) })
	if at >= 0 {
		s.tell(path, s.damaged(accounts[at]))
	}
	return accounts, nil
}

func (s *Store) damaged(a account) game.Message {
	if a.name == "" {
		return disk.Blame(s.path(accountsFile), errGarbled)
	}
	return disk.Blame(s.path(accountsFile), game.Say("player.damagedLine").Quoting("Name", a.name))
}

// changeAccounts rewrites the file at once, so that a password is never thought to be kept when it is not.
func (s *Store) changeAccounts(change func([]account) []account) error {
	if s.folder == "" {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.accounts = change(s.accounts)
		return nil
	}
	return s.locked(func() error {
		accounts, err := s.readAccounts()
		if err != nil {
			return err
		}
		var text []byte
		for _, a := range change(accounts) {
			text = append(text, a.line+"\n"...)
		}
		return write(s.path(accountsFile), text)
	})
}

func named(name string) func(account) bool {
	key := nameKey(name)
	return func(a account) bool { return nameKey(a.name) == key }
}

// withAccount adds a line, or rewrites the one of that name.
func withAccount(accounts []account, name, hash string) []account {
	return append(slices.DeleteFunc(accounts, named(name)), account{name + ":" + hash, name, hash})
}

// Register adds a player with a password. A fault in the name is a NameError.
func (s *Store) Register(name string, picture int, secret password.Hashed) (Player, error) {
	if err := s.CheckNewName(name); err != nil {
		return Player{}, err
	}
	name = cleanName(name)
	hash := secret.String()
	taken := false
	err := s.changeAccounts(func(accounts []account) []account {
		taken = slices.ContainsFunc(accounts, named(name))
		if taken { // another copy of Parlour was quicker
			return accounts
		}
		return withAccount(accounts, name, hash)
	})
	if err != nil {
		return Player{}, notRegistered(err)
	} else if taken {
		return Player{}, errNameTaken
	}
	s.SetPicture(name, picture)
	return Player{name, picture, true}, nil
}

func notRegistered(cause error) error {
	return game.Say("player.notRegistered").WithMessage("Cause", game.Explain(cause))
}

// SetPassword gives a player a password, or another.
func (s *Store) SetPassword(name string, secret password.Hashed) error {
	hash := secret.String()
	if err := s.changeAccounts(func(accounts []account) []account { return withAccount(accounts, name, hash) }); err != nil {
		return notRegistered(err)
	}
	return nil
}

// RemovePassword lets a player in unasked.
func (s *Store) RemovePassword(name string) error {
	if accounts, err := s.readAccounts(); !slices.ContainsFunc(accounts, named(name)) {
		return err
	}
	return s.changeAccounts(func(accounts []account) []account { return slices.DeleteFunc(accounts, named(name)) })
}

// CheckPassword returns nil if the password is the player's, or the player has none. Call it in the background.
func (s *Store) CheckPassword(name, secret string) error {
	accounts, err := s.readAccounts()
	at := slices.IndexFunc(accounts, named(name))
	switch {
	case at < 0 || name == "":
		return err
	case !password.IsHash(accounts[at].hash):
		return s.damaged(accounts[at])
	case !password.Matches(accounts[at].hash, secret):
		return ErrWrongPassword
	}
	return nil
}
