package sitting

import (
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// Found is a file that has been read, and can be opened.
type Found struct {
	// New is the level or word list that opening would add to the library, if any. Until then its reading may change.
	New *library.Arrival
	// Open opens the saved game, or begins a game on the level or the list.
	Open Opener
}

// Examine returns the slow work of reading a saved game, a level or a word list. Its errors name the file.
func (s *Sitting) Examine(path string) func() (Found, error) {
	profile := s.Profile()
	return func() (Found, error) {
		// A mail program may have renamed a saved game, so every file is first tried as one.
		play, err := savefile.Read(path)
		if err == nil {
			return Found{Open: func() (Ready, error) { return s.readyAsKept(play, profile.Import(play)), nil }}, nil
		}
		if strings.EqualFold(filepath.Ext(path), savefile.Extension) || !savefile.IsForeign(err) {
			return Found{}, err
		}
		arrival, err := s.Library.Examine(path)
		if err != nil {
			return Found{}, disk.Blame(path, err)
		}
		found := Found{Open: s.adopt(arrival)}
		if arrival.IsNew() {
			found.New = arrival
		}
		return found, nil
	}
}

// OpenFile opens a file without asking, in its first reading. The game's Adopted says what was left out.
func (s *Sitting) OpenFile(path string) Opener {
	examine := s.Examine(path)
	return func() (Ready, error) {
		found, err := examine()
		if err != nil {
			return nil, err
		}
		if found.New != nil && found.New.File.Unconfirmed() != nil {
			return nil, disk.Blame(path, found.New.File.Unconfirmed())
		}
		return found.Open()
	}
}

func (s *Sitting) adopt(arrival *library.Arrival) Opener {
	return func() (Ready, error) {
		adopted, err := s.Library.Adopt(arrival)
		if err != nil {
			return nil, disk.Blame(arrival.Path, err)
		}
		ready, err := s.Begin(adopted.Code, Seating{}).Then(func(g *Game) { g.Adopted = adopted })()
		if err != nil {
			return nil, disk.Blame(arrival.Path, err)
		}
		return ready, nil
	}
}

// withLeftOut has a game say which lines were left out of the list that its code names.
func (s *Sitting) withLeftOut(code game.Code, open Opener) Opener {
	return func() (Ready, error) {
		skipped := s.Library.LeftOutOf(code)
		return open.Then(func(g *Game) { g.Adopted.Skipped = skipped })()
	}
}
