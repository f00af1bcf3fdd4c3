// Package sitting is who is playing, and the game that they have open.
//
// A front end asks it to begin or resume a game, and shows the Game that it
// gets. Saving, records and the choice of options all happen here, so they are
// the same in every front end.
package sitting

import (
	"sync/atomic"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Sitting is one run of Parlour. Use it only from its loop, but for the Openers that it returns.
type Sitting struct {
	// ThinkingTime is how long the computer's strongest play, a hint and par may take.
	ThinkingTime time.Duration
	// Store is the data folder.
	Store *store.Store
	// Library is the players' own levels and word lists.
	Library *library.Library

	loop           background.Loop
	systemLanguage func() locale.Language
	player         store.Player
	profile        atomic.Pointer[store.Profile] // openers read it from other goroutines
	homework       atomic.Pointer[Homework]      // the last that was worked on, or nil
	open           *Game                         // or nil
	trial          *game.Playthrough             // the last game on the editor's draft, or nil
	suspect        map[game.ID]bool              // games whose saved position may have caused a panic
}

// New seats the last player, or Guest if that one has a password.
func New(loop background.Loop, data *store.Store, systemLanguage func() locale.Language) *Sitting {
	s := &Sitting{
		ThinkingTime:   time.Second,
		Store:          data,
		loop:           loop,
		systemLanguage: systemLanguage,
		player:         data.LastPlayer(),
		suspect:        map[game.ID]bool{},
	}
	s.profile.Store(data.Profile(s.player.Name))
	s.Library = library.New(data, s.Words)
	return s
}

// Close puts the open game away, and returns once all is on disk.
func (s *Sitting) Close() {
	defer s.Store.Close()
	s.closeGame()
}

// Player is who is playing.
func (s *Sitting) Player() store.Player { return s.player }

// Profile is the player's data.
func (s *Sitting) Profile() *store.Profile { return s.profile.Load() }

// Settings is what the player has chosen.
func (s *Sitting) Settings() store.Settings { return s.Profile().Settings() }

// Records is the player's records.
func (s *Sitting) Records() records.Book { return records.Of(s.Profile()) }

// Words speaks the player's language.
func (s *Sitting) Words() wording.Words {
	language := s.Settings().Language
	if language == "" {
		language = s.systemLanguage()
	}
	return wording.In(language)
}

// SetLanguage changes the player's language. An empty one follows the system.
func (s *Sitting) SetLanguage(language locale.Language) {
	s.Profile().ChangeSettings(func(settings *store.Settings) {
		settings.Language = language
		for _, g := range catalog.Taking(game.WordLists) {
			delete(settings.Choices, g.ID) // so that its next word is in the new language
		}
	})
}

// Suspect notes that a game's saved position may have caused a panic. It is then not opened or drawn unasked.
func (s *Sitting) Suspect(id game.ID) { s.suspect[id] = true }

// IsSuspect reports whether Suspect was called for a game.
func (s *Sitting) IsSuspect(id game.ID) bool { return s.suspect[id] }
