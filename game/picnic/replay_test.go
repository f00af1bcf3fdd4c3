package picnic

import (
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/levels"
)

// crowdedBoard is the largest level, with a ranger on nearly every square but none in sight of the den.
func crowdedBoard() string {
	lawn := strings.Repeat(".", levels.MaxSize-1) + "o/"
	crowd := strings.Repeat("/"+strings.Repeat(">", levels.MaxSize), levels.MaxSize-2)
	return lawn + strings.Repeat("#", levels.MaxSize) + crowd
}

// fullBoard has no rangers, and a basket on every square but the den.
func fullBoard(size int) string {
	row := strings.Repeat("o", size)
	return "." + row[1:] + strings.Repeat("/"+row, size-1)
}

func TestTheWatcherIsTheFirstOfAllRangersWhoSeesASquare(t *testing.T) {
	random := game.NewRandom(4)
	for range 40 {
		f := survey(scatter(random, 7, "##########^^>>vv<<"))
		for ticks := range 30 {
			for square := range f.Count() {
				got := f.watcher(square, ticks)
				want := firstToSee(f, square, ticks)
				if got != want {
					t.Fatalf("%s, square %d after %d ticks: got %d, want %d", f.Board(), square, ticks, got, want)
				}
			}
		}
	}
}

// firstToSee asks every ranger in turn.
func firstToSee(f *forest, square grid.Square, ticks int) int {
	for number, r := range f.rangers {
		at, _ := r.after(ticks)
		if f.sees(at, square) {
			return number
		}
	}
	return -1
}

// sweep walks a full board row by row.
func sweep(size int) []game.Move {
	var moves []game.Move
	way := grid.East
	for range size {
		for range size - 1 {
			moves = append(moves, game.Move(way.String()))
		}
		moves = append(moves, "s")
		way = way.Opposite()
	}
	return moves[:len(moves)-1]
}

// BenchmarkReplay does what opening a long saved game does.
func BenchmarkReplay(b *testing.B) {
	ticks := make([]game.Move, 10_000)
	for i := range ticks {
		ticks[i] = game.Tick
	}
	games := map[string]struct {
		board string
		moves []game.Move
	}{
		"rangers": {crowdedBoard(), ticks},
		"baskets": {fullBoard(levels.MaxSize), sweep(levels.MaxSize)},
	}
	for name, saved := range games {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				play := game.NewPlaythrough(arena.Start(b, definition, "board=%s", saved.board))
				for _, move := range saved.moves {
					if err := play.Play(move); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
