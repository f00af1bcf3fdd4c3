package catalog_test

import (
	"slices"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func TestASceneFramesEachMarkOfItsMethod(t *testing.T) {
	for _, g := range catalog.Games() {
		if g.Teaching.Method == nil {
			continue
		}
		state := catalog.Sample(g).Current()
		still := g.NewScene(scene.Host{Say: locale.For(locale.English).Say})
		root := widget.NewRoot(still)
		drawn := func(marks ...string) []uint8 {
			still.Show(scene.View{State: state, Reason: &game.Reason{Marks: marks}})
			return root.Render(152, 128, 0.2).Image().Pix
		}
		for state.Result() == game.Playing {
			stage, err := g.Teaching.Method(t.Context(), state)
			if err != nil {
				t.Fatalf("%s: %v", g.ID, err)
			}
			unmarked := drawn()
			for _, mark := range stage.Marks {
				if slices.Equal(unmarked, drawn(mark)) {
					t.Errorf("%s does not frame %s", g.ID, mark)
				}
			}
			for _, move := range stage.Line {
				state, _ = state.Play(move) // each game's own tests check that it is legal
			}
		}
	}
}
