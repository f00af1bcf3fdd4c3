package slide

import (
	"errors"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
)

func begin(board string) (game.Opening, error) {
	return Game.Begin(game.Code{Game: Game.ID}.With("board", board), nil)
}

func TestWrongBoardsAreRefused(t *testing.T) {
	for board, want := range map[string]game.MessageID{
		"":                                      "slide.boardShape",
		"1,2/0,3":                               "slide.boardShape",
		"1,2,3,4/5,6/7,0,8":                     "slide.boardShape",
		"1,2,3/4,5,6/7,0,9":                     "slide.boardTiles",
		"1,2,3/4,5,6/7,0,7":                     "slide.boardTiles",
		"1,2,3/4,5,6/7,,8":                      "slide.boardTiles",
		"1,2,3/4,5,6/7,0,+8":                    "slide.boardTiles",
		"1,2,3/4,5,6/8,7,0":                     "slide.boardUnsolvable",
		"1,2,3/4,5,6/7,8,0":                     "slide.boardSolved",
		"1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0": "slide.boardUnsolvable",
	} {
		_, err := begin(board)
		if wrong := (*game.OptionError)(nil); !errors.As(err, &wrong) || wrong.Cause.ID != want {
			t.Errorf("%q: got %v, want %s", board, err, want)
		}
	}
}

func TestABoardSetsTheSize(t *testing.T) {
	opening, err := begin("1,2,3/4,5,6/7,0,8")
	if err != nil || opening.Code.String() != "slide board=1,2,3/4,5,6/7,0,8" ||
		opening.Settings.String() != "slide size=3" {
		t.Fatalf("got %s and %s, %v", opening.Code, opening.Settings, err)
	}
}

func TestASeedDealsTheSameForGood(t *testing.T) {
	if p := deal(4, game.NewRandom(42)); p.Board() != "15,13,5,6/8,1,12,10/7,14,9,0/4,3,2,11" {
		t.Fatal(p.Board())
	}
}

func TestPlayKeepsABoardSolvableAndASwapDoesNot(t *testing.T) {
	random := game.NewRandom(1)
	for size := minSize; size <= maxSize; size++ {
		p := position{size: size, gap: size*size - 1}
		for cell := range p.gap {
			p.tiles[cell] = tile(cell + 1)
		}
		for range 300 {
			moves := p.Moves(nil)
			p.Apply(moves[random.Below(len(moves))])
			swapped := p
			swapped.tiles[p.cellOf(1)] = 2
			swapped.tiles[p.cellOf(2)] = 1
			if !p.solvable() || swapped.solvable() {
				t.Fatalf("misjudged %s or %s", p.Board(), swapped.Board())
			}
		}
	}
}

func TestDealsFavourNoCell(t *testing.T) {
	const deals = 9000
	random := game.NewRandom(1)
	var counts [9][9]int
	for range deals {
		p := deal(3, random)
		for cell, held := range p.cells() {
			counts[cell][held]++
		}
	}
	for cell := range counts {
		for held, count := range counts[cell] {
			if count < 880 || count > 1120 {
				t.Errorf("tile %d lay in cell %d in %d of %d deals", held, cell, count, deals)
			}
		}
	}
}

func TestTilesDoNotWrapOrGoDiagonally(t *testing.T) {
	p, _ := readBoard("1,5,2/0,4,3/7,8,6")
	for _, move := range []rules.Move{2, 5, 8} {
		if p.Check(move) == nil {
			t.Errorf("tile %d may slide", move)
		}
	}
}
