package engine

import (
	"strings"

	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// pathOf reads a path, which is the rest of the line and may stand in double quotes.
func pathOf(argument string) (string, error) {
	quoted := len(argument) >= 2 && strings.HasPrefix(argument, `"`) && strings.HasSuffix(argument, `"`)
	if quoted {
		argument = argument[1 : len(argument)-1]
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
	if err != nil {
		return "", err
	}
	s.switchTo(play)
	return "", nil
}
