package store

import (
	"path/filepath"
	"sync"

	"parlour/game"
)

// Profile is all that belongs to one player.
type Profile struct {
	store  *Store
	folder string // within the store's

	settings *document[Settings]
	records  *document[RecordBook]
	drafts   *document[drafts]

	mu    sync.Mutex
	games map[string]*Autosave // those that this run has touched, by name
}

// Profile returns the data of the player with that name. It asks for no password.
func (s *Store) Profile(name string) *Profile {
	folder := playerFolder(name)
	s.mu.Lock()
	p := s.profiles[folder]
	s.mu.Unlock()
	if p != nil {
		return p
	}
	p = &Profile{store: s, folder: folder, games: map[string]*Autosave{}}
	p.settings = newDocument(s, p.path("settings.json"), defaultSettings, (*Settings).tidy)
	p.records = newDocument(s, p.path("records.json"), RecordBook{}, (*RecordBook).tidy)
	p.drafts = newDocument(s, p.path("drafts.json"), nil, func(d *drafts) { ensure(d) })
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.profiles[folder] == nil {
		s.profiles[folder] = p
	}
	return s.profiles[folder]
}

func (p *Profile) path(names ...string) string {
	return p.store.path(p.folder, filepath.Join(names...))
}

// ensure makes a map if it is nil.
func ensure[M ~map[K]V, K comparable, V any](m *M) {
	if *m == nil {
		*m = M{}
	}
}

type drafts map[game.ID]string

// Draft returns the text that the editor last held for a game, if any.
func (p *Profile) Draft(id game.ID) string { return p.drafts.get()[id] }

// SetDraft keeps the editor's unsaved work, and returns at once. An empty text drops it.
func (p *Profile) SetDraft(id game.ID, text string) {
	if text == p.Draft(id) {
		return
	}
	p.drafts.change(func(d *drafts) {
		(*d)[id] = text
		if text == "" {
			delete(*d, id)
		}
	})
}
