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

// Review draws the better move on a scene that takes no input.
func TestAStillSceneMarksAnyLegalMoveAsAHint(t *testing.T) {
	for _, g := range catalog.Games() {
		if g.Advise == nil {
			continue
		}
		state, still := catalog.Sample(g).Current(), g.NewScene(scene.Host{Say: locale.For(locale.English).Say})
		root := widget.NewRoot(still)
		drawn := func(hint game.Move) (keys []uint64) {
			still.Show(scene.View{State: state, Hint: hint})
			for _, stamp := range root.Render(760, 640, 1).Stamps() {
				keys = append(keys, stamp.Sprite.Key)
			}
			return keys
		}
		for _, move := range state.Moves() {
			if slices.Equal(drawn(""), drawn(move)) {
				t.Errorf("%s does not mark %s", g.ID, move)
			}
		}
	}
}
