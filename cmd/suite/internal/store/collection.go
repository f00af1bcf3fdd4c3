package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
)

const textExtension = ".txt"

// Collection is a folder of ordinary text files that all players share, and
// that people may also fill by hand. It does not judge what the files hold.
// The methods that change it wait for the lock, and their errors are game.Messages.
type Collection struct {
	store  *Store
	folder string
}

// Levels returns the players' own levels for a game.
func (s *Store) Levels(id game.ID) Collection {
	return Collection{store: s, folder: s.path("levels", fileName(string(id)))}
}

// WordLists returns the players' own word lists in a language.
func (s *Store) WordLists(language locale.Language) Collection {
	return Collection{store: s, folder: s.path("words", fileName(string(language)))}
}

// Paths lists the files, by name. Read one with disk.ReadLevel.
func (c Collection) Paths() []string {
	var paths []string
	files, _ := os.ReadDir(c.folder) // there is no folder before the first file
	for _, file := range files {
		if !file.IsDir() && !strings.HasPrefix(file.Name(), ".") {
			paths = append(paths, filepath.Join(c.folder, file.Name()))
		}
	}
	return paths
}

// Path is where Write puts the file with a title.
func (c Collection) Path(title string) string {
	return filepath.Join(c.folder, fileName(title)+textExtension)
}

// Write keeps a file under a safe name made from a title. A different file of that name is set aside.
func (c Collection) Write(title string, data []byte) (path string, err error) {
	path = c.Path(title)
	err = c.store.locked(func() error {
		old, err := disk.ReadLevel(path)
		if err == nil && !bytes.Equal(old, data) {
			if err := write(c.store.asidePath(path), old); err != nil {
				return err
			}
		}
		return write(path, data)
	})
	return path, err
}

// SetAside keeps a text that is no file of the collection with the files that were removed from it.
func (c Collection) SetAside(title string, data []byte) error {
	return c.store.locked(func() error { return write(c.store.asidePath(c.Path(title)), data) })
}

// Add keeps a file under a name made from a title. It replaces no other file, and makes no second copy.
func (c Collection) Add(title string, data []byte) (path string, err error) {
	err = c.store.locked(func() error {
		path = c.Holding(data)
		if path != "" {
			return nil
		}
		path = disk.FreeName(c.Path(title))
		return write(path, data)
	})
	return path, err
}

// Holding returns the path of a file that holds just that data. It is empty if there is none.
func (c Collection) Holding(data []byte) string {
	for _, path := range c.Paths() {
		held, err := disk.ReadLevel(path)
		if err == nil && bytes.Equal(held, data) {
			return path
		}
	}
	return ""
}

// Remove sets one of the files aside.
func (c Collection) Remove(path string) error {
	path = filepath.Join(c.folder, filepath.Base(path))
	return c.store.locked(func() error { return c.store.setAside(path) })
}
