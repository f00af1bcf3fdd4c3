package store

import (
	"path/filepath"
	"slices"
	"sync"
)

// Profile is all that belongs to one player.
type Profile struct {
	store  *Store
	folder string // within the store's

	settings *document[Settings]
	records  *document[RecordBook]
	drafts   *document[drafts]
	drills   *document[drills]
	programs *document[programs]
	order    *document[order]

	mu        sync.Mutex           // guards the autosaves too, and is never held while waiting for the disk
	autosaves map[string]*Autosave // those that this run has used, by name
	papers    map[string]*Paper    // likewise
	turns     int                  // how often this run has played in a game
}

// Profile returns the data of the player with that name. It asks for no password.
func (s *Store) Profile(name string) *Profile {
	folder := playerFolder(name)
	s.mu.Lock()
	known := s.profiles[folder]
	s.mu.Unlock()
	if known != nil {
		return known
	}
	opened := s.openProfile(folder)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.profiles[folder] == nil { // another goroutine may have been quicker
		s.profiles[folder] = opened
	}
	return s.profiles[folder]
}

func (s *Store) openProfile(folder string) *Profile {
	p := &Profile{store: s, folder: folder, autosaves: map[string]*Autosave{}}
	p.settings = newDocument(s, p.path("settings.json"), settingsKind)
	p.records = newDocument(s, p.path("records.json"), recordsKind)
	p.drafts = newDocument(s, p.path("drafts.json"), draftsKind(s))
	p.drills = newDocument(s, p.path("drills.json"), drillsKind)
	p.programs = newDocument(s, p.path("programs.json"), programsKind(s))
	p.order = newDocument(s, p.path("order.json"), orderKind)
	if slices.ContainsFunc(p.onDisk(shelves...), func(g keptGame) bool { return g.unranked }) {
		p.scheduleGames() // to rank them while the times of their files are still true
	}
	return p
}

func (p *Profile) path(names ...string) string {
	return p.store.path(p.folder, filepath.Join(names...))
}
