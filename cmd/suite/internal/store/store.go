// Package store keeps all that outlasts a run of Parlour: the players, and
// each one's settings, games and records. docs/files.md describes the files.
//
// A change takes effect in memory at once and reaches the disk a moment later,
// in the background. If the disk refuses it, it stays in memory and is tried
// again. Writers hold a lock on the folder and build on what is there, so
// several copies of Parlour can share it. Readers take no lock.
//
// Everything is safe for concurrent use. Only the methods that say so wait for
// the lock, and they give up after a third of a second.
package store

import (
	"os"
	"path/filepath"
	"sync"

	"parlour/game"
)

// Store is the data folder.
type Store struct {
	folder string
	notify func(game.Message)
	lock   *folderLock
	writer *writer

	window *document[Window]
	roster *document[roster]

	mu       sync.Mutex
	profiles map[string]*Profile // by folder
	told     map[string]bool     // the topics that the user has had a message about
	fault    game.MessageID      // why saving fails at present, once the user has been warned of it
	unsaved  error               // why the last Close could not save
	accounts []account           // only if there is no folder
}

// DefaultFolder is PARLOUR_HOME, or else parlour in the user's folder for settings. It is empty if there is neither.
func DefaultFolder() string {
	chosen := os.Getenv("PARLOUR_HOME")
	if chosen != "" {
		return chosen
	}
	settings, err := settingsFolder()
	if err != nil {
		return ""
	}
	return filepath.Join(settings, "parlour")
}

// settingsFolder is os.UserConfigDir, but ignores a relative XDG_CONFIG_HOME as the XDG specification asks.
func settingsFolder() (string, error) {
	folder, err := os.UserConfigDir()
	if err == nil || os.Getenv("XDG_CONFIG_HOME") == "" {
		return folder, err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".config"), err
}

// Open returns the store in a folder, which is made when it is first written
// to. With an empty folder name everything is kept in memory alone.
//
// Notify, if not nil, is told of each file that is set aside, and each time that saving
// begins to fail. It is called from any goroutine, and must not wait for the store.
func Open(folder string, notify func(game.Message)) *Store {
	absolute, err := filepath.Abs(folder)
	if err == nil && folder != "" {
		folder = absolute
	}
	if notify == nil {
		notify = func(game.Message) {}
	}
	s := &Store{folder: folder, notify: notify, profiles: map[string]*Profile{}, told: map[string]bool{}}
	s.lock = &folderLock{path: s.path("lock"), whenTaken: s.prepareMark}
	s.writer = newWriter(s.lock, s.noteSaving)
	s.window = newDocument(s, s.path("window.json"), windowKind)
	s.roster = newDocument(s, s.path("players.json"), rosterKind)
	s.reportLastClose()
	return s
}

// Folder is where the data lives.
func (s *Store) Folder() string { return s.folder }

// path names a file in the folder. With no folder it is empty, which names no file.
func (s *Store) path(names ...string) string {
	if s.folder == "" {
		return ""
	}
	return filepath.Join(s.folder, filepath.Join(names...))
}

// Flush returns once every change so far is on disk, or the user has been warned that it is not.
// It waits for the lock.
func (s *Store) Flush() { _ = s.writer.flush() }

// Close saves every change, and ends all writing in the background. It may be called again.
//
// It waits a moment for the lock. If another copy of Parlour keeps that, the changes go into files of
// their own, which the next run reads. If they cannot be saved at all, Unsaved and the next run say so.
func (s *Store) Close() { s.noteClose(s.writer.close()) }
