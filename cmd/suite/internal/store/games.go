package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// slot is what is known of a kept game without opening it.
type slot struct {
	name   string
	shelf  shelf
	played time.Time
	newest *game.Playthrough // if it is not on disk yet
}

func (s slot) game() game.ID {
	id, _, _ := strings.Cut(s.name, "-")
	return game.ID(id)
}

func newestFirst(a, b slot) int {
	return cmp.Or(b.played.Compare(a.played), cmp.Compare(b.name, a.name))
}

// list returns the files on a shelf, the last played first.
func (p *Profile) list(on shelf) []slot {
	var slots []slot
	files, _ := os.ReadDir(p.path(string(on))) // there is no folder before the first game
	for _, file := range files {
		name, isGame := strings.CutSuffix(file.Name(), savefile.Extension)
		if info, err := file.Info(); isGame && err == nil {
			slots = append(slots, slot{name: name, shelf: on, played: info.ModTime()})
		}
	}
	slices.SortFunc(slots, newestFirst)
	return slots
}

// slots lists the games on some shelves as they will be once all is written, the last played first.
func (p *Profile) slots(on ...shelf) []slot {
	var slots []slot
	outdated := map[string]bool{}
	p.mu.Lock()
	for name, a := range p.games {
		outdated[name] = a.removed || a.newest != nil
		if a.newest != nil && slices.Contains(on, a.shelf()) {
			slots = append(slots, slot{name, a.shelf(), a.played, a.newest})
		}
	}
	p.mu.Unlock()
	for _, shelf := range on {
		slots = append(slots, slices.DeleteFunc(p.list(shelf), func(s slot) bool { return outdated[s.name] })...)
	}
	slices.SortFunc(slots, newestFirst)
	return slots
}

// peek describes a game without replaying it. A damaged file is set aside.
func (p *Profile) peek(s slot) (summary savefile.Summary, whole bool) {
	if s.newest != nil {
		return savefile.Summarize(s.newest), true
	}
	path := p.gamePath(s.shelf, s.name)
	data, err := disk.Read(path, savefile.Limit)
	if err == nil {
		summary, err = savefile.Peek(data)
	}
	p.complain(path, data, err)
	return summary, err == nil
}

// complain deals with the error, if any, of reading a game's file or of making sense of its data.
func (p *Profile) complain(path string, data []byte, err error) {
	switch {
	case err == nil || errors.Is(err, disk.ErrMissing):
	case data != nil || disk.Unfit(err):
		p.store.reject(path, err)
	default:
		p.store.tell(path, disk.Blame(path, err))
	}
}

// Entry is one of the recent games.
type Entry struct {
	savefile.Summary
	Played time.Time
	name   string
}

// Recent lists every unfinished game and the last fifty finished, the last played first.
func (p *Profile) Recent() []Entry {
	var entries []Entry
	for _, s := range p.slots(unfinished, givenUp, finished) {
		if summary, whole := p.peek(s); whole {
			entries = append(entries, Entry{summary, s.played, s.name})
		}
	}
	return entries
}

// Waiting returns the games in which Resume would go on from a move. It opens no file.
func (p *Profile) Waiting() map[game.ID]bool {
	waiting := map[game.ID]bool{}
	for _, s := range slices.Backward(p.slots(unplayed, unfinished)) {
		waiting[s.game()] = s.shelf == unfinished
	}
	return waiting
}

// Resume opens the unfinished game of that id that was played last and not given up, even if it has no move yet. It returns nil if there is none.
func (p *Profile) Resume(id game.ID) (*game.Playthrough, *Autosave) { return p.takeUp(p.latest(id)) }

// Open replays one of the recent games. It returns nil if the game is gone, or is damaged and has been reported.
func (p *Profile) Open(entry Entry) (*game.Playthrough, *Autosave) {
	return p.takeUp(p.replay(entry.name))
}

// LookAtLatest returns the game that Resume would, only to be shown.
func (p *Profile) LookAtLatest(id game.ID) *game.Playthrough { return p.latest(id).play }

// Look returns the game that Open would, only to be shown.
func (p *Profile) Look(entry Entry) *game.Playthrough { return p.replay(entry.name).play }

// replayed is a kept game, with the file that it came from unless it was still in memory.
type replayed struct {
	name   string
	play   *game.Playthrough
	file   []byte
	shelf  shelf
	played time.Time
}

func (p *Profile) latest(id game.ID) replayed {
	for _, s := range p.slots(unplayed, unfinished) {
		if s.game() != id {
			continue
		}
		r := p.replay(s.name)
		switch {
		case r.play == nil:
		case shelfOf(r.play) == finished: // a crash left it on the wrong shelf
			_, autosave := p.takeUp(r)
			autosave.Save(r.play)
		case r.play.Definition.ID == id:
			return r
		}
	}
	return replayed{}
}

func (p *Profile) replay(name string) replayed {
	p.mu.Lock()
	newest := p.autosave(name).newest
	p.mu.Unlock()
	if newest != nil {
		return replayed{name: name, play: newest.Snapshot()}
	}
	var play *game.Playthrough
	data, on, err := p.readGame(name)
	if err == nil {
		play, err = savefile.Decode(data)
	}
	p.complain(p.gamePath(on, name), data, err)
	r := replayed{name: name, play: play, file: data, shelf: on}
	if info, err := os.Stat(p.gamePath(on, name)); err == nil {
		r.played = info.ModTime()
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
	a := p.autosave(r.name)
	if r.file != nil {
		a.seen = sha256.Sum256(r.file)
		a.played = r.played
		a.givenUp = r.shelf == givenUp
		a.cameFinished = shelfOf(r.play) == finished
	}
	return r.play, a
}

// autosave returns the one Autosave of a name. The mutex is held.
func (p *Profile) autosave(name string) *Autosave {
	if p.games[name] == nil {
		p.games[name] = &Autosave{profile: p, name: name}
	}
	return p.games[name]
}

// Remove deletes one of the recent games.
func (p *Profile) Remove(entry Entry) {
	p.mu.Lock()
	a := p.autosave(entry.name)
	a.newest = nil
	a.removed = true
	p.mu.Unlock()
	p.store.schedule(a)
}
