package store

import (
	"slices"
	"time"

	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// Entry is one of the recent games.
type Entry struct {
	savefile.Summary
	// Played is when the game was last played.
	Played time.Time
	name   string
}

// Recent lists every unfinished game and the last fifty finished, the last played first. It reads their files.
func (p *Profile) Recent() []Entry {
	var entries []Entry
	for _, g := range p.games(unfinished, givenUp, finished) {
		summary, whole := p.peek(g)
		if whole {
			entries = append(entries, Entry{Summary: summary, Played: g.played, name: g.name})
		}
	}
	return entries
}

// Waiting returns the games in which Resume would go on from a move. It opens no game's file.
func (p *Profile) Waiting() map[game.ID]bool {
	waiting := map[game.ID]bool{}
	for _, g := range slices.Backward(p.games(unplayed, unfinished)) { // the last played has the last word
		waiting[g.id()] = g.shelf == unfinished
	}
	return waiting
}

// Remove deletes one of the recent games.
func (p *Profile) Remove(entry Entry) {
	p.mu.Lock()
	a := p.autosave(entry.name)
	a.play = nil
	a.removed = true
	a.revision++
	p.mu.Unlock()
	p.scheduleGames()
}
