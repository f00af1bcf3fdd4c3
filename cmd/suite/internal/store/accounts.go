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

// account is a line of the accounts file. One that is damaged is kept as it is, and keeps its player locked.
type account struct {
	line string
	name string
	hash string
}

func parseAccounts(data []byte) []account {
	var accounts []account
	for line := range strings.Lines(disk.Text(data)) {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		a := account{line: line}
		colon := strings.LastIndexByte(line, ':') // a name may hold a colon, but no hash does
		if colon >= 0 {
			a.name = cleanName(line[:colon])
			a.hash = strings.TrimSpace(line[colon+1:])
		}
		accounts = append(accounts, a)
	}
	return accounts
}

func formatAccounts(accounts []account) []byte {
	var text []byte
	for _, a := range accounts {
		text = append(text, a.line+"\n"...)
	}
	return text
}

func (a account) isDamaged() bool { return checkName(a.name) != nil || !password.IsHash(a.hash) }

// damageIn says what is wrong with a damaged line.
func (s *Store) damageIn(a account) game.Message {
	cause := errGarbled
	if a.name != "" {
		cause = game.Say("player.damagedLine").Quoting("Name", a.name)
	}
	return disk.Blame(s.path(accountsFile), cause)
}

// findAccount returns a player's line, if they have one.
func findAccount(accounts []account, name string) (found account, ok bool) {
	for _, a := range accounts {
		if SameName(a.name, name) {
			return a, true
		}
	}
	return account{}, false
}

func withoutAccount(accounts []account, name string) []account {
	return slices.DeleteFunc(accounts, func(a account) bool { return SameName(a.name, name) })
}

// withAccount adds a line, or rewrites the one of that name.
func withAccount(accounts []account, name, hash string) []account {
	added := account{line: name + ":" + hash, name: name, hash: hash}
	return append(withoutAccount(accounts, name), added)
}

// readAccounts reads the file afresh, and tells the user of any fault in it.
func (s *Store) readAccounts() ([]account, error) {
	if s.folder == "" {
		s.mu.Lock()
		defer s.mu.Unlock()
		return slices.Clone(s.accounts), nil
	}
	path := s.path(accountsFile)
	data, err := disk.Read(path, fileLimit)
	switch {
	case errors.Is(err, disk.ErrMissing):
		return nil, nil
	case disk.Unfit(err) && s.reject(path, err):
		return nil, nil
	case err != nil:
		s.blame(path, err)
		return nil, disk.Blame(path, err)
	}
	accounts := parseAccounts(data)
	for _, a := range accounts {
		if a.isDamaged() {
			s.tell(path, s.damageIn(a))
		}
	}
	return accounts, nil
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
		return write(s.path(accountsFile), formatAccounts(change(accounts)))
	})
}

// setHash gives a player a line with that hash.
func (s *Store) setHash(name, hash string) error {
	return s.changeAccounts(func(accounts []account) []account { return withAccount(accounts, name, hash) })
}
