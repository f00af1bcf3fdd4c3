package sitting

import (
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// OpenFile opens a saved game, or begins a game on a level or a word list.
// For those two it also returns what the library has to say. Its error names the file.
func (s *Sitting) OpenFile(path string) (*Game, library.Adopted, error) {
	// A mail program may have renamed a saved game, so every file is first tried as one.
	play, err := savefile.Read(path)
	if err == nil {
		return s.takeUp(play, s.profile.Import(play)), library.Adopted{}, nil
	}
	if strings.EqualFold(filepath.Ext(path), savefile.Extension) || !savefile.IsForeign(err) {
		return nil, library.Adopted{}, err
	}

	adopted, err := s.Library.Adopt(path)
	if err != nil {
		return nil, adopted, disk.Blame(path, err)
	}
	g, err := s.Begin(adopted.Code, [2]game.Seat{})
	if err != nil {
		return nil, adopted, disk.Blame(path, err)
	}
	return g, adopted, nil
}
