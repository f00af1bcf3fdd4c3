package store

import (
	"crypto/sha256"

	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// These methods replay a game, which takes a while if it is long. They may be called
// in the background, and a result that is no longer wanted may simply be dropped.

// Resume opens the unfinished game of that id that was played last and not given up, even if it has no move yet.
// It returns nil if there is none.
func (p *Profile) Resume(id game.ID) (*game.Playthrough, *Autosave) {
	return p.takeUp(p.replayLatest(id))
}

// Open replays one of the recent games. It returns nil if the game is gone, or is damaged and has been reported.
func (p *Profile) Open(entry Entry) (*game.Playthrough, *Autosave) {
	return p.takeUp(p.replay(entry.name))
}

// LookAtLatest returns the game that Resume would, only to be shown.
func (p *Profile) LookAtLatest(id game.ID) *game.Playthrough { return p.replayLatest(id).play }

// Look returns the game that Open would, only to be shown.
func (p *Profile) Look(entry Entry) *game.Playthrough { return p.replay(entry.name).play }

// replayed is a game that has been replayed. The zero value is none.
type replayed struct {
	play     *game.Playthrough
	autosave *Autosave
	revision int    // of the autosave, when the replay began
	file     []byte // nil if the game was still in memory
	shelf    shelf  // of the file
}

func (p *Profile) replayLatest(id game.ID) replayed {
	for _, g := range p.games(unplayed, unfinished) {
		if g.id() != id {
			continue
		}
		r := p.replay(g.name)
		switch {
		case r.play == nil:
		case shelfOf(r.play) == finished:
			p.reshelve(r)
		case r.play.Definition.ID == id:
			return r
		}
	}
	return replayed{}
}

// reshelve moves a game that a crash left on the wrong shelf.
func (p *Profile) reshelve(r replayed) {
	_, autosave := p.takeUp(r)
	if autosave == r.autosave {
		autosave.Save(r.play)
	}
}

func (p *Profile) replay(name string) replayed {
	p.mu.Lock()
	a := p.autosave(name)
	unsaved := a.play
	r := replayed{autosave: a, revision: a.revision}
	p.mu.Unlock()
	if unsaved != nil {
		r.play = unsaved.Snapshot()
		return r
	}
	var err error
	r.file, r.shelf, err = p.readGame(name)
	if err == nil {
		r.play, err = savefile.Decode(r.file)
	}
	if err != nil {
		p.gameFailed(p.gamePath(r.shelf, name), r.file, err)
		return replayed{}
	}
	return r
}

// takeUp notes which state of its file a game goes on from.
func (p *Profile) takeUp(r replayed) (*game.Playthrough, *Autosave) {
	if r.play == nil {
		return nil, nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	a := r.autosave
	if a.revision != r.revision {
		// The game was saved during the replay, and this older state must not replace that one.
		return r.play, p.Import(r.play)
	}
	if r.file != nil {
		a.seen = sha256.Sum256(r.file)
		a.givenUp = r.shelf == givenUp
		a.cameFinished = shelfOf(r.play) == finished
	}
	return r.play, a
}
