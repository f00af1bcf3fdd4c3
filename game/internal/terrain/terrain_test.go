package terrain_test

import (
	"errors"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/maze"
)

func TestALevelsNameInACodeHasALimit(t *testing.T) {
	code := game.Code{Game: maze.Game.ID}.With(game.BoardKey, "...../...../...../...../.....")
	longest := strings.Repeat("õ", 400)

	opening, err := maze.Game.Begin(code.With(game.LevelKey, longest), nil)
	if err != nil || opening.Code.Values[game.LevelKey] != longest {
		t.Errorf("the longest name was not kept: %v", err)
	}

	_, err = maze.Game.Begin(code.With(game.LevelKey, longest+"x"), nil)
	var wrong *game.OptionError
	if !errors.As(err, &wrong) || wrong.Key != game.LevelKey || wrong.Cause.ID != "terrain.longName" {
		t.Errorf("a name that is too long gave %v", err)
	}
}
