package maze

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
)

// thumbnail gives the pixels of a level's card in the picker.
func thumbnail(t *testing.T, format string, args ...any) string {
	t.Helper()
	still := newScene(scene.Host{Say: game.Message.Error})
	still.Show(scene.View{State: arena.Start(t, definition, format, args...).State})
	return string(widget.NewRoot(still).Render(120, 120, 1).Image().Pix)
}

func TestEveryBuiltInLevelHasAnEmblemOfItsOwn(t *testing.T) {
	seen := map[string]string{}
	for _, level := range levels.BuiltIn(levels.Maze) {
		picture := thumbnail(t, "level=%q", level.Name)
		if _, found := emblems()[level.Name]; !found || seen[picture] != "" {
			t.Errorf("%s has no emblem, or that of %q", level.Name, seen[picture])
		}
		seen[picture] = level.Name
	}
}

func TestThumbnailsTellMazesApartAndShowNoWall(t *testing.T) {
	// The torch lights the same of both.
	const one = "...../.###./...../...../....."
	const other = "...../.#.#./...../...../....."
	if thumbnail(t, "board=%s", one) == thumbnail(t, "board=%s", other) {
		t.Error("two mazes of a player's own look alike")
	}
	if thumbnail(t, `level="The fork" board=%s`, one) != thumbnail(t, `level="The fork"`) {
		t.Error("an emblem changes with the walls")
	}
}
