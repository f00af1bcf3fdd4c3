package store

import (
	"errors"
	"os"
	"path/filepath"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

// asideFolder is where nothing is ever read, deleted or overwritten.
const asideFolder = "set-aside"

// asidePath returns a free place in that folder for a file.
func (s *Store) asidePath(path string) string {
	return disk.FreeName(s.path(asideFolder, dateTag()+"-"+filepath.Base(path)))
}

// setAside moves a file or a folder there.
func (s *Store) setAside(path string) error {
	if _, err := os.Lstat(path); err != nil {
		return err
	}
	return move(path, s.asidePath(path))
}

// reject sets a damaged file aside, and says so. It reports whether the name is free now.
func (s *Store) reject(path string, cause error) (free bool) {
	err := s.setAside(path)
	if errors.Is(err, os.ErrNotExist) {
		return true // another reader was quicker
	}
	if err != nil {
		s.blame(path, cause)
		return false
	}
	message := game.Say("store.setAside").Quoting("File", filepath.Base(path))
	s.notify(message.WithMessage("Cause", game.Explain(cause)).With("Folder", asideFolder))
	return true
}

// blame tells the user, once, that a file cannot be used.
func (s *Store) blame(path string, cause error) { s.tell(path, disk.Blame(path, cause)) }

// readFailed deals with a file that could not be read. One that is damaged is set aside.
func (s *Store) readFailed(path string, cause error, damaged bool) {
	switch {
	case errors.Is(cause, disk.ErrMissing):
	case damaged:
		s.reject(path, cause)
	default:
		s.blame(path, cause)
	}
}
