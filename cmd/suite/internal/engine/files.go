package engine

import (
	"strings"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// pathOf reads a path, which is the rest of the line and may stand in double quotes.
func pathOf(argument string) (string, error) {
	if inner, quoted := strings.CutPrefix(argument, `"`); quoted && strings.HasSuffix(inner, `"`) {
		argument = strings.TrimSuffix(inner, `"`)
	}
	if argument == "" {
		return "", game.Say("engine.noPath")
	}
	return argument, nil
}

func (s *session) save(argument string) (string, error) {
	path, err := pathOf(argument)
	if err != nil {
		return "", err
	}
	return "", savefile.Write(path, s.play)
}

func (s *session) load(argument string) (string, error) {
	path, err := pathOf(argument)
	if err != nil {
		return "", err
	}
	play, err := savefile.Read(path)
	if err == nil {
		s.play = play
		s.plan = coach.Plan{}
	}
	return "", err
}
