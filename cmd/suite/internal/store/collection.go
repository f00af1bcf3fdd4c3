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
// Its methods wait for the disk, and their errors are game.Messages.
type Collection struct {
	store  *Store
	folder string
}

// Levels returns the players' own levels for a game.
func (s *Store) Levels(id game.ID) Collection {
	return Collection{s, s.path("levels", fileName(string(id)))}
}

// WordLists returns the players' own word lists in a language.
func (s *Store) WordLists(language locale.Language) Collection {
	return Collection{s, s.path("words", fileName(string(language)))}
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
	return path, c.store.locked(func() error {
		if old, err := disk.ReadLevel(path); err == nil && !bytes.Equal(old, data) {
			if err := write(c.store.asideName(path), old); err != nil {
				return err
			}
		}
		return write(path, data)
	})
}

// SetAside keeps a text that is no file of the collection with the files that were removed from it.
func (c Collection) SetAside(title string, data []byte) error {
	return c.store.locked(func() error { return write(c.store.asideName(c.Path(title)), data) })
}

// Import copies a file in, and returns the copy's path. It replaces no other file, and makes no second copy.
func (c Collection) Import(source string) (path string, err error) {
	data, err := disk.ReadLevel(source)
	if err != nil {
		return "", disk.Blame(source, err)
	}
	err = c.store.locked(func() error {
		for _, path = range c.Paths() {
			if old, err := disk.ReadLevel(path); err == nil && bytes.Equal(old, data) {
				return nil
			}
		}
		path = disk.FreeName(c.Path(strings.TrimSuffix(filepath.Base(source), filepath.Ext(source))))
		return write(path, data)
	})
	return path, err
}

// Remove sets one of the files aside.
func (c Collection) Remove(path string) error {
	return c.store.locked(func() error {
		_, err := c.store.setAside(filepath.Join(c.folder, filepath.Base(path)))
		return err
	})
}
