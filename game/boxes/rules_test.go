package boxes

import (
	"slices"
	"strings"
	"testing"

	"parlour/game"
)

// drawn returns the position after some lines.
func drawn(t *testing.T, dots int, moves string) position {
	t.Helper()
	p := blankSheet(dots)
	for text := range strings.FieldsSeq(moves) {
		line, ok := p.Parse(text)
		if !ok || p.Check(line) != nil {
			t.Fatalf("%s cannot be drawn", text)
		}
		p.Apply(line)
	}
	return p
}

func TestOneLineClosesTwoBoxesAndEarnsAMove(t *testing.T) {
	p := drawn(t, 3, "a1b1 b1c1 a2b2 b2c2 a1a2 c1c2 b1b2")
	if p.Board() != "../ww" || p.Turn() != game.First || !slices.Equal(p.Score(), []int{2, 0}) {
		t.Errorf("got %s, turn %d, score %v", p.Board(), p.Turn(), p.Score())
	}
	authors := map[string]game.Player{"a1b1": game.First, "b1c1": game.Second, "b1b2": game.First, "b2b3": game.Nobody}
	for text, want := range authors {
		if line, _ := p.Parse(text); p.author(line) != want {
			t.Errorf("%s is by %d, want %d", text, p.author(line), want)
		}
	}
}

func TestEachLineHasOneName(t *testing.T) {
	p := blankSheet(maxDots)
	for _, line := range p.Moves(nil) {
		if again, ok := p.Parse(p.Format(line)); !ok || again != line {
			t.Errorf("%s is read as another line", p.Format(line))
		}
	}
	for _, text := range []string{"b1a1", "a2a1", "a1a1", "a1b2", "a1c1", "i1a2", "i9j9", "a9a10", "a1"} {
		if _, ok := p.Parse(text); ok {
			t.Errorf("%s is taken for a line", text)
		}
	}
}
