// Package store keeps all that outlasts a run of Parlour: the players, and
// each one's settings, games and records. docs/files.md describes the files.
//
// A change takes effect in memory at once and reaches the disk a moment later,
// in the background. If the disk refuses it, it stays in memory and is tried
// again. Writers hold a lock on the folder and build on what is there, so
// several copies of Parlour can share it. Everything is safe for concurrent use.
package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

// Store is the data folder.
type Store struct {
	folder string
	notify func(game.Message)
	writer

	window *document[Window]
	roster *document[roster]

	mu       sync.Mutex
	profiles map[string]*Profile // by folder
	told     map[string]bool
	accounts []account // only if there is no folder
}

// DefaultFolder is PARLOUR_HOME, or else parlour in the user's folder for settings. It is empty if there is neither.
func DefaultFolder() string {
	home := os.Getenv("PARLOUR_HOME")
	if home != "" {
		return home
	}
	if config, err := os.UserConfigDir(); err == nil {
		return filepath.Join(config, "parlour")
	}
	return ""
}

// Open returns the store in a folder, which is made when it is first written
// to. With an empty folder name everything is kept in memory alone.
//
// Notify, if not nil, is told of each damaged file, and once of a disk that
// cannot be written. It is called from any goroutine, and must not wait for the store.
func Open(folder string, notify func(game.Message)) *Store {
	if absolute, err := filepath.Abs(folder); err == nil && folder != "" {
		folder = absolute
	}
	s := &Store{folder: folder, notify: notify, profiles: map[string]*Profile{}, told: map[string]bool{}}
	s.lockPath = s.path("lock")
	s.fail = s.warn
	s.window = newDocument(s, s.path("window.json"), Window{}, (*Window).tidy)
	s.roster = newDocument(s, s.path("players.json"), roster{}, (*roster).tidy)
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

// tell passes on the first message about a topic.
func (s *Store) tell(topic string, message game.Message) {
	s.mu.Lock()
	told := s.told[topic]
	s.told[topic] = true
	s.mu.Unlock()
	if !told && s.notify != nil {
		s.notify(message)
	}
}

func (s *Store) warn(cause error) {
	s.tell("writing", game.Say("store.notSaving").WithMessage("Cause", disk.Explain(cause)))
}

// reject moves a damaged file out of the way, and says so. It reports whether the name is free now.
func (s *Store) reject(path string, cause error) (free bool) {
	moved, err := s.setAside(path)
	switch {
	case err == nil:
		s.tell(moved, game.Say("store.setAside").Quoting("File", filepath.Base(path)).WithMessage("Cause", game.Explain(cause)).With("Folder", asideFolder))
	case !errors.Is(err, os.ErrNotExist):
		s.tell(path, disk.Blame(path, cause))
		return false
	}
	return true
}

const asideFolder = "set-aside"

// setAside moves a file or a folder to where nothing is ever read, deleted or overwritten.
func (s *Store) setAside(path string) (moved string, err error) {
	if _, err := os.Lstat(path); err != nil {
		return "", err
	}
	if err := os.MkdirAll(s.path(asideFolder), folderMode); err != nil {
		return "", err
	}
	moved = s.asideName(path)
	return moved, os.Rename(path, moved)
}

func (s *Store) asideName(path string) string {
	return disk.FreeName(s.path(asideFolder, time.Now().Format(stampLayout)+"-"+filepath.Base(path)))
}

const stampLayout = "20060102-150405"

// Window is the size of the window. It is zero until one has been kept.
type Window struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Maximized says that the window filled the screen. The size is then the one that it returns to.
	Maximized bool `json:"maximized,omitempty"`
}

func (w *Window) tidy() {
	const largest = 1 << 14
	if min(w.Width, w.Height) <= 0 || max(w.Width, w.Height) > largest {
		*w = Window{}
	}
}

// Window returns the size that the window last had.
func (s *Store) Window() Window { return s.window.get() }

// SetWindow keeps the window's size.
func (s *Store) SetWindow(size Window) {
	if size != s.Window() {
		s.window.change(func(w *Window) { *w = size })
	}
}

// LogCrash adds a report, such as a panic and its stack, to the log, and returns the log's path.
func (s *Store) LogCrash(report string) (path string, err error) {
	const longest = disk.MiB
	path = s.path("crash.log")
	return path, s.locked(func() error {
		log, _ := disk.Read(path, longest) // the new report matters more than the old ones
		log = append(log, time.Now().Format(time.RFC3339)+" "+strings.TrimSpace(report)+"\n\n"...)
		return write(path, log[max(0, len(log)-longest):])
	})
}
