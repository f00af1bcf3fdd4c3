package terrain_test

import (
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/maze"
)

func TestALevelsNameInACodeIsCutAtItsLimit(t *testing.T) {
	code := game.Code{Game: maze.Game.ID}.With(game.BoardKey, "...../...../...../...../.....")
	longest := strings.Repeat("õ", 400)
	for _, name := range []string{longest, longest + "x"} {
		opening, err := maze.Game.Begin(code.With(game.LevelKey, name), nil)
		if err != nil || opening.Code.Values[game.LevelKey] != longest {
			t.Errorf("a name of %d bytes gave %v", len(name), err)
		}
	}
}
