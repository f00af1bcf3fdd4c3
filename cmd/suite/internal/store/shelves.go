package store

import (
	"errors"
	"os"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// shelf is the folder that an autosave lies in, so that the launcher needs to open none.
type shelf string

const (
	unplayed   shelf = "unplayed" // with no person's move: only the last of each game, and never listed
	unfinished shelf = "unfinished"
	givenUp    shelf = "given-up" // unfinished, but left for a new game: listed, and not resumed unasked
	finished   shelf = "finished"
)

var shelves = []shelf{unplayed, unfinished, givenUp, finished}

// shelfOf is where a game belongs unless it was given up.
func shelfOf(play *game.Playthrough) shelf {
	switch {
	case play.Resigned == game.Nobody && isOnlyDealt(play):
		return unplayed
	case play.Result() == game.Playing:
		return unfinished
	}
	return finished
}

// isOnlyDealt reports whether a game has no move yet, but for those with which the computer opened against a person.
func isOnlyDealt(play *game.Playthrough) bool {
	for place := range play.Length() {
		if play.Watched() || !play.Seat(play.Step(place).State.Turn()).Computer {
			return false
		}
	}
	return play.Length() == 0 || play.Result() == game.Playing
}

func (p *Profile) gamePath(on shelf, name string) string {
	return p.path(string(on), name+savefile.Extension)
}

// readGame finds a game's file on whichever shelf it lies.
func (p *Profile) readGame(name string) (data []byte, on shelf, err error) {
	for _, on := range shelves {
		data, err := disk.Read(p.gamePath(on, name), savefile.Limit)
		if !errors.Is(err, disk.ErrMissing) {
			return data, on, err
		}
	}
	return nil, "", disk.ErrMissing
}

// gameFailed deals with a game's file that could not be read, or whose data made no sense.
func (p *Profile) gameFailed(path string, data []byte, cause error) {
	damaged := data != nil || disk.Unfit(cause)
	p.store.readFailed(path, cause, damaged)
}

// writeGame replaces a game's file and moves it to its shelf. A crash between
// the two steps leaves it among the unfinished games, which are never pruned.
func (p *Profile) writeGame(name string, data []byte, from, to shelf, played time.Time) error {
	if from != to && from != unfinished {
		if err := move(p.gamePath(from, name), p.gamePath(unfinished, name)); err != nil {
			return err
		}
		from = unfinished
	}
	path := p.gamePath(from, name)
	if err := write(path, data); err != nil {
		return err
	}
	_ = os.Chtimes(path, played, played) // only a Parlour that keeps no order needs it
	if from != to {
		_ = move(path, p.gamePath(to, name)) // the game is safe, and its next save tries again
	}
	return nil
}

// deleteGame removes a game's file from whichever shelf it lies on.
func (p *Profile) deleteGame(name string) error {
	for _, on := range shelves {
		err := disk.Remove(p.gamePath(on, name))
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	p.unrank(name)
	return nil
}
