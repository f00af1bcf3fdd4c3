package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// keptFinished is how many finished games a player keeps.
const keptFinished = 50

// gameSaver writes a profile's autosaves, and their order.
type gameSaver struct{ profile *Profile }

func (p *Profile) scheduleGames() { p.store.writer.schedule(gameSaver{p}) }

func (s gameSaver) save() error {
	p := s.profile
	saved, err := s.saveEach((*unsavedGame).write)
	p.pruneDeals(saved)
	if slices.ContainsFunc(saved, func(u *unsavedGame) bool { return u.shelf() == finished }) {
		p.pruneFinished()
	}
	return errors.Join(err, p.order.save())
}

func (s gameSaver) saveUnlocked() error {
	_, err := s.saveEach((*unsavedGame).writeUnderAlias)
	return errors.Join(err, s.profile.order.saveUnlocked())
}

// saveEach deletes the removed games and writes the others, in the order of play. It returns those that it wrote.
func (s gameSaver) saveEach(write func(*unsavedGame) error) (saved []*unsavedGame, err error) {
	p := s.profile
	p.order.refresh()
	p.rankUnranked()
	var failures []error
	for _, u := range p.unsavedGames() {
		if u.removed {
			err = p.deleteGame(u.name)
		} else {
			err = write(u)
		}
		if err != nil {
			failures = append(failures, err)
			continue
		}
		u.done()
		if !u.removed {
			saved = append(saved, u)
		}
	}
	return saved, errors.Join(failures...)
}

// unsavedGame is an autosave's state at one moment, which is not on disk yet.
type unsavedGame struct {
	saveState
	autosave *Autosave
}

// unsavedGames lists them in the order of play.
func (p *Profile) unsavedGames() []*unsavedGame {
	p.mu.Lock()
	defer p.mu.Unlock()
	var games []*unsavedGame
	for _, a := range p.autosaves {
		if a.play != nil || a.removed {
			games = append(games, &unsavedGame{saveState: a.saveState, autosave: a})
		}
	}
	slices.SortFunc(games, func(a, b *unsavedGame) int { return cmp.Compare(a.turn, b.turn) })
	return games
}

// write puts the game in its file, unless that would replace something that this copy of Parlour has not seen.
func (u *unsavedGame) write() error {
	data, err := savefile.Encode(u.play)
	if err != nil {
		return err
	}
	old, on, err := u.autosave.profile.readGame(u.name)
	switch {
	case errors.Is(err, disk.ErrMissing):
		return u.replaceFile(data, u.shelf())
	case err == nil && u.hasSeen(old):
		return u.replaceFile(data, on)
	case err == nil && u.hasSeen(data) && isWhole(old):
		return nil // another copy has played on, and this one has nothing to add
	}
	// Both copies have played on, or the file is damaged. It stays, and this becomes another game.
	u.rename(newGameName(u.play.Definition.ID))
	return u.replaceFile(data, u.shelf())
}

// writeUnderAlias first takes the game's file away to a new name, which the holder of the lock cannot be writing to.
func (u *unsavedGame) writeUnderAlias() error {
	p := u.autosave.profile
	old, on, err := p.readGame(u.name)
	if err != nil || !u.hasSeen(old) {
		return u.write() // it has no file of its own to replace
	}
	if u.turn == 0 {
		return nil // it was only looked at
	}
	alias := newAlias(u.name)
	err = disk.Rename(p.gamePath(on, u.name), p.gamePath(on, alias))
	if err == nil { // or else the old file stays, beside the new one
		p.unrank(u.name)
	}
	u.rename(alias)
	return u.write()
}

func (u *unsavedGame) hasSeen(data []byte) bool { return sha256.Sum256(data) == u.seen }

func isWhole(data []byte) bool {
	_, err := savefile.Peek(data)
	return err == nil
}

// replaceFile writes the game over its file, which is on that shelf if there is one, and ranks it.
func (u *unsavedGame) replaceFile(data []byte, on shelf) error {
	p := u.autosave.profile
	name := u.name
	size := int64(len(data))
	played := u.played
	reorder := func(o *order) { o.putLast(name, rank{Played: played.UnixMilli(), Size: size}) }
	old, keepsRank := u.rankToKeep(p.order.get())
	if keepsRank {
		played = time.UnixMilli(old.Played)
		reorder = func(o *order) { o.resize(name, size) }
	}
	if err := p.writeGame(name, data, on, u.shelf(), played); err != nil {
		return err
	}
	p.order.changeInMemory(reorder)
	u.seen = sha256.Sum256(data)
	return nil
}

func (u *unsavedGame) rename(name string) {
	p := u.autosave.profile
	p.mu.Lock()
	defer p.mu.Unlock()
	u.name = name
	u.autosave.setName(name)
}

// done notes that this state is on disk. The autosave may have a newer one by now.
func (u *unsavedGame) done() {
	a := u.autosave
	a.profile.mu.Lock()
	defer a.profile.mu.Unlock()
	a.seen = u.seen
	if a.revision == u.revision {
		a.play = nil
		a.removed = false
		a.turn = 0
	}
}

// pruneDeals drops the deals with no move that some newly saved games have taken the place of.
func (p *Profile) pruneDeals(saved []*unsavedGame) {
	lastSaved := map[game.ID]string{}
	for _, u := range saved {
		lastSaved[u.play.Definition.ID] = u.name
	}
	for _, deal := range p.onDisk(unplayed) {
		name, superseded := lastSaved[deal.id()]
		if superseded && name != deal.name {
			p.prune(deal)
		}
	}
}

// pruneFinished drops the finished games before the last fifty.
func (p *Profile) pruneFinished() {
	games := p.onDisk(finished)
	for _, g := range games[min(keptFinished, len(games)):] {
		p.prune(g)
	}
}

// prune deletes a game that is no longer needed. If its file is damaged, it is set aside instead.
func (p *Profile) prune(g keptGame) {
	_, whole := p.peek(g)
	if !whole {
		return
	}
	err := disk.Remove(p.gamePath(g.shelf, g.name))
	if err == nil { // if it stays, the next save tries again
		p.unrank(g.name)
	}
}
