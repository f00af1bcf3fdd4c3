package network

import (
	"math"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
)

const (
	testSize   = 10 // so that both words of a plane are used
	testPlanes = 2
)

func randomPicture(random *game.Random) (picture Picture) {
	picture.Facts = Fact(random.Below(maxFacts))
	for plane := range testPlanes {
		picture.Planes[plane] = bitboard.Where(grid.Of(testSize), func(_, _ int) bool { return random.Below(8) == 0 })
	}
	return picture
}

// plainScore works a score out unit by unit, with no lanes and nothing kept from an earlier picture.
func plainScore(n *Network, picture *Picture) int {
	shown := []int{startRow, factRows + int(picture.Facts.First())}
	for plane := range testPlanes {
		for square := range n.squares {
			if picture.Planes[plane].Has(grid.Square(square)) {
				shown = append(shown, n.firstRow(plane)+square)
			}
		}
	}
	var sums [units]int
	for _, i := range shown {
		for unit, weight := range n.rows[i].unpack() {
			sums[unit] += int(weight)
		}
	}
	votes := 0
	for unit := range units / 2 {
		votes += max(0, sums[unit]) - max(0, sums[units/2+unit])
	}
	return votes * Lead / leadVotes
}

func TestAJudgeAgreesWithPlainArithmetic(t *testing.T) {
	n := NewTrainer(testPlanes, Mirrors(testSize)).Network
	judge := n.NewJudge()
	random := game.NewRandom(1)
	scores := map[int]bool{}
	for range 200 {
		picture := randomPicture(random)
		got := judge.Score(&picture)
		if want := plainScore(n, &picture); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
		scores[got] = true
	}
	if len(scores) < 50 {
		t.Errorf("only %d different scores", len(scores))
	}
}

func TestWeightsSurvivePackingAndTheFile(t *testing.T) {
	weights := [units]int16{math.MinInt16, -1, 0, math.MaxInt16, -1, -1, 1, -300}
	if packed := pack(&weights); packed.unpack() != weights {
		t.Errorf("got %v", packed.unpack())
	}
	n := NewTrainer(testPlanes, Mirrors(testSize)).Network
	data, err := n.Encode()
	if read := decode(data, testSize); err != nil || read.planes != testPlanes || !slices.Equal(read.rows, n.rows) {
		t.Errorf("read %d planes and %d rows of %d: %v", read.planes, len(read.rows), len(n.rows), err)
	}
}

func TestABoardWithoutAFileHasNoNetwork(t *testing.T) {
	var empty Shelf
	if empty.For(testSize) != nil {
		t.Error("there is one")
	}
}

func TestALeadWinsThreeGamesInFour(t *testing.T) {
	if got := Expected(Lead); math.Abs(got-0.5) > 0.001 {
		t.Errorf("a lead expects %v", got)
	}
}

func TestTheEightTurnsDiffer(t *testing.T) {
	var places []grid.Square
	for _, symmetry := range Turns(4) {
		places = append(places, symmetry[1])
	}
	if want := []grid.Square{1, 2, 13, 14, 4, 8, 7, 11}; !slices.Equal(places, want) {
		t.Errorf("b1 goes to %v, want %v", places, want)
	}
}

// No sum of weights for single squares can tell whether two corners are alike, so this takes the units.
// The examples have only the bottom corners, and the top ones must follow by symmetry.
func TestATrainerLearnsWhetherTwoCornersAreAlike(t *testing.T) {
	const size = 3
	example := func(first, second grid.Square, kind int) (e Example) {
		e.Picture.Planes[kind%2] = bitboard.OnlyWide(first)
		e.Picture.Planes[kind/2] = e.Picture.Planes[kind/2].Or(bitboard.OnlyWide(second))
		e.Result = -0.8
		if kind%2 == kind/2 {
			e.Result = 0.8
		}
		return e
	}
	trainer := NewTrainer(testPlanes, Turns(size))
	for range 200 {
		trainer.Step([]Example{example(0, 2, 0), example(0, 2, 1), example(0, 2, 2), example(0, 2, 3)}, 0.001)
	}
	judge := trainer.Network.NewJudge()
	for kind := range 4 {
		unseen := example(6, 8, kind)
		if got := Expected(float64(judge.Score(&unseen.Picture))); math.Abs(got-float64(unseen.Result)) > 0.1 {
			t.Errorf("kind %d: got %.2f, want %v", kind, got, unseen.Result)
		}
	}
}
