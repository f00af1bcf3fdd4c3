package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// shelf is the folder that an autosave lies in, so that the launcher needs to open none.
type shelf string

const (
	unplayed   shelf = "unplayed" // dealt but with no move: only the last of each game, and never listed
	unfinished shelf = "unfinished"
	givenUp    shelf = "given-up" // unfinished, but left for a new game: listed, and not resumed unasked
	finished   shelf = "finished"
)

var shelves = []shelf{unplayed, unfinished, givenUp, finished}

// keptFinished is how many finished games a player keeps.
const keptFinished = 50

func shelfOf(play *game.Playthrough) shelf {
	switch {
	case play.Length() == 0 && play.Resigned == game.Nobody:
		return unplayed
	case play.Result() == game.Playing:
		return unfinished
	}
	return finished
}

func (p *Profile) gamePath(on shelf, name string) string {
	return p.path(string(on), name+savefile.Extension)
}

// Autosave is the place on disk of one game. Get a new one for each new game, a restart too.
type Autosave struct {
	profile *Profile

	// The profile's mutex guards the rest.
	name             string            // empty until the first Save
	newest           *game.Playthrough // nil once it is on disk
	played           time.Time
	seen             [sha256.Size]byte // the file, as this copy of Parlour last read or wrote it
	removed, givenUp bool
	// cameFinished says that the game was over when it was opened, and has not been played in since.
	cameFinished bool
	// endedElsewhere says that it came finished from a file. That lasts while it is open, so that undo and redo earn nothing.
	endedElsewhere bool
}

// NewAutosave returns the place for a game that was just started.
func (p *Profile) NewAutosave() *Autosave { return &Autosave{profile: p} }

// Import returns the place for a game that was opened from a file. If it is over already, it sets no record.
func (p *Profile) Import(play *game.Playthrough) *Autosave {
	over := shelfOf(play) == finished
	return &Autosave{profile: p, cameFinished: over, endedElsewhere: over}
}

// rename gives the game a name that no other has. The profile's mutex is held.
func (a *Autosave) rename(id game.ID) {
	delete(a.profile.games, a.name)
	a.name = fmt.Sprintf("%s-%s-%08x", id, time.Now().Format(stampLayout), rand.Uint32())
	a.profile.games[a.name] = a
}

// Save takes a snapshot of the game and returns at once. Call it when the game
// opens, after every change, and on leaving it.
func (a *Autosave) Save(play *game.Playthrough) {
	p := a.profile
	p.mu.Lock()
	if a.name == "" {
		a.rename(play.Definition.ID)
	}
	a.newest = play.Snapshot()
	a.removed = false
	a.cameFinished = a.cameFinished && shelfOf(play) == finished
	if !a.cameFinished || a.played.IsZero() {
		a.played = time.Now() // to look at a finished game is not to play it
	}
	p.mu.Unlock()
	p.store.schedule(a)
}

// SetGivenUp notes that the player is leaving the game for a new one, or has come back to it. It counts from the next Save.
func (a *Autosave) SetGivenUp(givenUp bool) {
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	a.givenUp = givenUp
}

// shelf is where the newest state belongs. The profile's mutex is held, unless this is a copy.
func (a *Autosave) shelf() shelf {
	on := shelfOf(a.newest)
	if on != unfinished || !a.givenUp {
		return on
	}
	return givenUp
}

func (a *Autosave) save() error {
	p := a.profile
	p.mu.Lock()
	now := *a
	p.mu.Unlock()
	if now.removed {
		return p.deleteGame(now.name)
	}
	if now.newest == nil {
		return nil
	}
	data, err := savefile.Encode(now.newest)
	if err != nil {
		return err
	}
	sum := sha256.Sum256(data)
	target := now.shelf()
	old, on, err := p.readGame(now.name)
	if err != nil && !errors.Is(err, disk.ErrMissing) || err == nil && sha256.Sum256(old) != now.seen {
		// The file is damaged, or another copy of Parlour has played on in it. It stays, and this game takes a new name.
		if _, err := savefile.Peek(old); err == nil && sum == now.seen { // this copy has nothing to add
			a.saved(now.newest, sum)
			return nil
		}
		p.mu.Lock()
		a.rename(now.newest.Definition.ID)
		now.name = a.name
		p.mu.Unlock()
		on = target
	} else if err != nil {
		on = target
	}
	if err := p.writeGame(now.name, data, on, target, now.played); err != nil {
		return err
	}
	a.saved(now.newest, sum)
	p.prune(now.name, now.newest.Definition.ID, target)
	return nil
}

func (a *Autosave) saved(play *game.Playthrough, sum [sha256.Size]byte) {
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	a.seen = sum
	if a.newest == play {
		a.newest = nil
	}
}

// readGame finds a game's file on whichever shelf it lies.
func (p *Profile) readGame(name string) (data []byte, on shelf, err error) {
	for _, on = range shelves {
		data, err = disk.Read(p.gamePath(on, name), savefile.Limit)
		if !errors.Is(err, disk.ErrMissing) {
			break
		}
	}
	return data, on, err
}

// writeGame replaces a game's file and moves it to its shelf. A crash between
// the two steps leaves it among the unfinished games, which are never pruned.
func (p *Profile) writeGame(name string, data []byte, from, to shelf, played time.Time) error {
	if from != to && from != unfinished {
		if err := p.moveGame(name, from, unfinished); err != nil {
			return err
		}
		from = unfinished
	}
	if err := write(p.gamePath(from, name), data); err != nil {
		return err
	}
	_ = os.Chtimes(p.gamePath(from, name), played, played) // it only orders the list
	if from != to {
		_ = p.moveGame(name, from, to) // the game is safe, and its next save tries again
	}
	return nil
}

func (p *Profile) moveGame(name string, from, to shelf) error {
	target := p.gamePath(to, name)
	if err := os.MkdirAll(filepath.Dir(target), folderMode); err != nil {
		return err
	}
	return os.Rename(p.gamePath(from, name), target)
}

func (p *Profile) deleteGame(name string) error {
	for _, on := range shelves {
		if err := os.Remove(p.gamePath(on, name)); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}

// prune drops what a game that was just saved has made needless. A damaged file is set aside instead.
func (p *Profile) prune(saved string, id game.ID, on shelf) {
	var needless []slot
	for _, s := range p.list(unplayed) {
		if s.game() == id {
			needless = append(needless, s)
		}
	}
	if on == finished {
		all := p.list(finished)
		needless = append(needless, all[min(keptFinished, len(all)):]...)
	}
	for _, s := range needless {
		if s.name == saved {
			continue
		}
		if _, whole := p.peek(s); whole {
			_ = os.Remove(p.gamePath(s.shelf, s.name)) // if it stays, the next save tries again
		}
	}
}

// Name identifies the game among all of a player's. It is empty until the first Save.
func (a *Autosave) Name() string {
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	return a.name
}

// CameFinished reports whether the game was already over when it was opened.
func (a *Autosave) CameFinished() bool {
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	return a.cameFinished || a.endedElsewhere
}
