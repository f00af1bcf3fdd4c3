package store

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"parlour/game"
)

// Autosave is the place on disk of one game. Get a new one for each new game, a restart too.
type Autosave struct {
	profile *Profile

	// The profile's mutex guards the rest.
	saveState
	// cameFinished says that the game was over when it was opened, and has not been played in since.
	cameFinished bool
	// endedElsewhere says that it came finished from a file. That lasts while the game is open,
	// so that undo and redo earn nothing.
	endedElsewhere bool
}

// saveState is the part of an Autosave that the writer works from.
type saveState struct {
	// name is that of the file, without its extension. It is empty until the first Save.
	name string
	// play is the game, until it is on disk.
	play *game.Playthrough
	// removed says that the file is to be deleted.
	removed bool
	givenUp bool
	// revision rises at each Save and Remove.
	revision int
	// turn is higher for a game that this run played later. It is 0 if the game was not played since it was written.
	turn int
	// played is the time of the last Save.
	played time.Time
	// seen is the hash of the file, as this copy of Parlour last read or wrote it.
	seen [sha256.Size]byte
}

// shelf is where the unsaved game belongs.
func (s saveState) shelf() shelf {
	on := shelfOf(s.play)
	switch {
	case on != unfinished || !s.givenUp:
		return on
	case s.play.Definition.Players() == 2 && s.play.Watched():
		return unplayed // no person has anything to come back to
	}
	return givenUp
}

// rankToKeep returns the game's rank, and whether it keeps that because it was only looked at.
func (s saveState) rankToKeep(o order) (r rank, keeps bool) {
	r, ranked := o.Ranks[s.name]
	return r, ranked && s.turn == 0
}

// NewAutosave returns the place for a game that was just started.
func (p *Profile) NewAutosave() *Autosave { return &Autosave{profile: p} }

// Import returns the place for a game that was opened from a file. If it is over already, it sets no record.
func (p *Profile) Import(play *game.Playthrough) *Autosave {
	over := shelfOf(play) == finished
	return &Autosave{profile: p, cameFinished: over, endedElsewhere: over}
}

// autosave returns the one Autosave of a name. The mutex is held.
func (p *Profile) autosave(name string) *Autosave {
	if p.autosaves[name] == nil {
		p.NewAutosave().setName(name)
	}
	return p.autosaves[name]
}

// Save takes a snapshot of the game and returns at once. Call it when the game
// opens, after every change, and on leaving it.
func (a *Autosave) Save(play *game.Playthrough) {
	p := a.profile
	p.mu.Lock()
	isNew := a.name == ""
	if isNew {
		a.setName(newGameName(play.Definition.ID))
	}
	a.play = play.Snapshot()
	a.played = time.Now()
	a.removed = false
	a.revision++
	a.cameFinished = a.cameFinished && shelfOf(play) == finished
	if isNew || !a.cameFinished { // to look at a finished game is not to play it
		p.turns++
		a.turn = p.turns
	}
	p.mu.Unlock()
	p.scheduleGames()
}

// SetGivenUp notes that the player is leaving the game for a new one, or has come back to it.
// It counts from the next Save.
func (a *Autosave) SetGivenUp(givenUp bool) {
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	a.givenUp = givenUp
}

// Name identifies the game among all of a player's. It is empty until the first Save.
func (a *Autosave) Name() string {
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	return identity(a.name)
}

// CameFinished reports whether the game was already over when it was opened.
func (a *Autosave) CameFinished() bool {
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	return a.cameFinished || a.endedElsewhere
}

// setName files the autosave under a name. The profile's mutex is held.
func (a *Autosave) setName(name string) {
	delete(a.profile.autosaves, a.name)
	a.name = name
	a.profile.autosaves[name] = a
}

// newGameName returns a name that no other game has.
func newGameName(id game.ID) string { return fmt.Sprintf("%s-%s-%s", id, dateTag(), randomTag()) }

// aliasMark begins the end of a file's name that does not make it another game.
const aliasMark = "~"

// newAlias returns another name for the same game's file.
func newAlias(name string) string { return identity(name) + aliasMark + randomTag() }

// identity is the name that a game had first, and that the records know it by.
func identity(name string) string {
	first, _, _ := strings.Cut(name, aliasMark)
	return first
}
