package sitting

import (
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
)

// OpenFile opens a saved game, or begins a game on a level or a word list. Its error names the file.
func (s *Sitting) OpenFile(path string) Opener {
	profile := s.Profile()
	return func() (Ready, error) {
		// A mail program may have renamed a saved game, so every file is first tried as one.
		play, err := savefile.Read(path)
		if err == nil {
			return s.readyAsKept(play, profile.Import(play)), nil
		}
		if strings.EqualFold(filepath.Ext(path), savefile.Extension) || !savefile.IsForeign(err) {
			return nil, err
		}
		ready, err := s.adopt(path)
		if err != nil {
			return nil, disk.Blame(path, err)
		}
		return ready, nil
	}
}

func (s *Sitting) adopt(path string) (Ready, error) {
	adopted, err := s.Library.Adopt(path)
	if err != nil {
		return nil, err
	}
	return s.Begin(adopted.Code, Seating{}).Then(func(g *Game) { g.Adopted = adopted })()
}
