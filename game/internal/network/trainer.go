package network

import (
	"math"

	"parlour/game"
	"parlour/game/internal/grid"
)

// Example is a picture, with the result that its mover can expect: from -1 for a loss to 1 for a win.
type Example struct {
	Picture Picture
	Result  float32
}

// Expected is the result that goes with a score, as an Example has it.
func Expected(score float64) float64 { return math.Tanh(score / Lead * leadVotes / voteScale / 2) }

// Symmetry gives each square's place once the board is mirrored or turned.
type Symmetry []grid.Square

// Mirrors returns the symmetries of a game that is the same from the left as from the right.
func Mirrors(size int) []Symmetry { return Turns(size)[:2] }

// Turns returns the symmetries of a game that is the same from all four sides, and in a mirror.
func Turns(size int) []Symmetry {
	const mirrored, upsideDown, transposed, kinds = 1, 2, 4, 8
	board := grid.Of(size)
	symmetries := make([]Symmetry, kinds)
	for kind := range symmetries {
		for square := range board.Count() {
			x, y := board.XY(square)
			if kind&mirrored != 0 {
				x = size - 1 - x
			}
			if kind&upsideDown != 0 {
				y = size - 1 - y
			}
			if kind&transposed != 0 {
				x, y = y, x
			}
			symmetries[kind] = append(symmetries[kind], board.At(x, y))
		}
	}
	return symmetries
}

// BatchSize is how many examples a step of training looks at.
const BatchSize = 512

// missScale turns a miss, which is from -2 to 2, into a whole number. A batch of them must fit in a lane.
const missScale = laneZero/BatchSize/2 - 1

// weight is one weight while it is learnt, with the running averages that the method called Adam keeps:
// of the slope of the error, and of its square.
type weight struct{ value, momentum, spread float32 }

// Trainer teaches a network by gradient descent.
type Trainer struct {
	// Network is what has been learnt so far. Step changes it.
	Network *Network

	symmetries []Symmetry
	random     *game.Random
	weights    [][units]weight
	slopes     []row // summed over a batch
	shown      []int // the rows of the picture in hand
}

// NewTrainer returns a trainer whose network has small random weights.
func NewTrainer(planes int, symmetries []Symmetry) *Trainer {
	const (
		largestStart = 0.02
		shades       = 1000
	)
	n := &Network{squares: len(symmetries[0]), planes: planes}
	n.rows = make([]row, n.firstRow(planes))
	t := &Trainer{Network: n, symmetries: symmetries, random: game.NewRandom(1)}
	t.weights = make([][units]weight, len(n.rows))
	t.slopes = make([]row, len(n.rows))
	for i := range t.weights {
		for unit := range units {
			t.weights[i][unit].value = largestStart * float32(t.random.Below(2*shades+1)-shades) / shades
		}
		t.round(i)
	}
	return t
}

// Step moves each weight by about a stride, toward a better fit of a batch drawn from some examples.
// It returns the batch's mean squared miss.
func (t *Trainer) Step(examples []Example, stride float32) float64 {
	var squares float64
	for range BatchSize {
		miss := t.study(&examples[t.random.Below(len(examples))])
		squares += miss * miss
	}
	for i := range t.slopes {
		if t.slopes[i] != (row{}) {
			t.descend(i, stride)
			t.round(i)
			t.slopes[i] = row{}
		}
	}
	return squares / BatchSize
}

// study judges an example from a random side. It blames the miss on the weights of the units that voted.
func (t *Trainer) study(example *Example) (miss float64) {
	t.show(&example.Picture, t.symmetries[t.random.Below(len(t.symmetries))])
	sums := zeroSums()
	for _, i := range t.shown {
		sums.add(&t.Network.rows[i])
	}
	miss = Expected(float64(sums.votes())*Lead/leadVotes) - float64(example.Result)
	var blame row
	for i, b := range sums {
		share := uint64(int64(math.Round(miss * missScale)))
		if i >= len(sums)/2 { // these units vote against the mover
			share = -share
		}
		blame[i] = block{share * voting(b.A), share * voting(b.B), share * voting(b.C), share * voting(b.D)}
	}
	for _, i := range t.shown {
		t.slopes[i].add(&blame)
	}
	return miss
}

// show lists the rows of a picture, as it looks under a symmetry.
func (t *Trainer) show(picture *Picture, symmetry Symmetry) {
	t.shown = append(t.shown[:0], startRow)
	for facts := picture.Facts; facts != 0; facts = facts.Rest() {
		t.shown = append(t.shown, factRows+int(facts.First()))
	}
	for plane, squares := range picture.Planes[:t.Network.planes] {
		for ; !squares.Empty(); squares = squares.Rest() {
			t.shown = append(t.shown, t.Network.firstRow(plane)+int(symmetry[squares.First()]))
		}
	}
}

// descend moves the weights of a row against their slopes. Each goes at its own pace: a steady slope counts
// for more than one that wavers.
func (t *Trainer) descend(i int, stride float32) {
	const (
		momentumShare, spreadShare = 0.1, 0.005 // of the newest slope, in the running averages
		leastSpread                = 1          // against dividing by zero
	)
	for unit, whole := range t.slopes[i].unpack() {
		w := &t.weights[i][unit]
		slope := float32(whole)
		w.momentum += momentumShare * (slope - w.momentum)
		w.spread += spreadShare * (slope*slope + leastSpread - w.spread)
		w.value -= stride * w.momentum / float32(math.Sqrt(float64(w.spread)))
	}
}

// round gives a row of the network the whole numbers nearest to its weights.
func (t *Trainer) round(i int) {
	var whole [units]int16
	for unit := range whole {
		whole[unit] = int16(math.RoundToEven(float64(t.weights[i][unit].value * voteScale)))
	}
	t.Network.rows[i] = pack(&whole)
}
