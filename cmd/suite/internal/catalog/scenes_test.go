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
		state := catalog.Sample(g).Current()
		still := g.NewScene(scene.Host{Say: locale.For(locale.English).Say})
		root := widget.NewRoot(still)
		drawn := func(hint game.Move) []uint8 {
			still.Show(scene.View{State: state, Hint: hint})
			return root.Render(152, 128, 0.2).Image().Pix
		}
		unmarked := drawn("")
		for _, move := range state.Moves() {
			if slices.Equal(unmarked, drawn(move)) {
				t.Errorf("%s does not mark %s", g.ID, move)
			}
		}
	}
}

func TestMovesAreNamedForPeople(t *testing.T) {
	for _, c := range []struct{ id, move, want string }{
		{"hanoi", "12", "1 → 2"},
		{"river", "m1c2", "1 miss. + 2 cann."},
		{"bridge", "y2m0o1", "2 + 2 + 10"},
		{"rubik", "an", "a ↑"},
		{"breakthrough", "a9b10", "a9–b10"},
		{"maze", "w", "←"},
		{"hangman", "ő", "Ő"},
		{"pykkari", "right", "Turn right"},
	} {
		g, _ := catalog.Find(game.ID(c.id))
		got := locale.For(locale.English).Say(g.NameMove(game.Move(c.move)))
		if got != c.want {
			t.Errorf("%s names %s as %q, want %q", c.id, c.move, got, c.want)
		}
	}
}
