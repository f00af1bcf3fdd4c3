// Package network judges positions with a small neural network, which has learnt from games against itself.
//
// A game draws its position as a Picture: a few sets of squares. Each square of each set has a row of weights,
// one for each of the network's units. A unit adds up its weights for all that is in the picture, and votes with
// that sum if it is above zero. Half of the units vote for the mover, and half against.
//
// All of this is done in whole numbers, so a position has the same score on every machine.
package network

import (
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
)

// Lead is the score that wins about three games in four.
const Lead = 200

const (
	// MaxPlanes is the most sets of squares that a Picture has.
	MaxPlanes = 16
	// maxFacts is how many facts a Picture has room for.
	maxFacts = 64

	// A vote of voteScale makes the odds of a win e times better. Odds of three to one are then leadVotes.
	voteScale = 2048
	leadVotes = 2250
)

// Picture is a position as the mover sees it.
type Picture struct {
	// Planes are sets of squares, such as the mover's pieces.
	Planes [MaxPlanes]bitboard.Wide
	// Facts holds what belongs to no square, such as the score: one bit for each thing that is true.
	Facts bitboard.Set
}

// Fact returns the Facts of which only one is true. They are numbered from 0 to 63.
func Fact(number int) bitboard.Set { return bitboard.Only(grid.Square(number)) }

// Network is the weights for one game on one size of board.
type Network struct {
	squares, planes int
	// rows has the units' starting sums first, then a row for each fact, then one for each square of each plane.
	rows []row
}

// Where the kinds of rows begin.
const (
	startRow  = 0
	factRows  = 1
	planeRows = factRows + maxFacts
)

// firstRow is the row of a plane's first square.
func (n *Network) firstRow(plane int) int { return planeRows + plane*n.squares }

// Judge scores one picture after another. It keeps the sums of the last, and mends them only where
// the next differs; so it is quick when the pictures are alike, as those of one player in a search are.
type Judge struct {
	network *Network
	last    Picture
	sums    row
}

// NewJudge returns a judge, for use by one goroutine.
func (n *Network) NewJudge() Judge {
	j := Judge{network: n, sums: zeroSums()}
	j.sums.add(&n.rows[startRow])
	return j
}

// Score is the mover's prospects, on the scale of Lead.
func (j *Judge) Score(picture *Picture) int {
	if picture.Facts != j.last.Facts {
		j.mend(factRows, j.last.Facts, picture.Facts)
		j.last.Facts = picture.Facts
	}
	for plane := range j.network.planes {
		lowBefore, highBefore := j.last.Planes[plane].Words()
		low, high := picture.Planes[plane].Words()
		first := j.network.firstRow(plane)
		if low != lowBefore {
			j.mend(first, bitboard.Set(lowBefore), bitboard.Set(low))
		}
		if high != highBefore {
			j.mend(first+bitboard.SetSize, bitboard.Set(highBefore), bitboard.Set(high))
		}
		j.last.Planes[plane] = picture.Planes[plane]
	}
	return j.sums.votes() * Lead / leadVotes
}

// mend adds the rows of what has come into a set, and takes away those of what has left it.
func (j *Judge) mend(firstRow int, before, now bitboard.Set) {
	rows := j.network.rows[firstRow:]
	come := now &^ before
	gone := before &^ now
	for come != 0 && gone != 0 {
		j.sums.exchange(&rows[gone.First()], &rows[come.First()])
		come = come.Rest()
		gone = gone.Rest()
	}
	for ; come != 0; come = come.Rest() {
		j.sums.add(&rows[come.First()])
	}
	for ; gone != 0; gone = gone.Rest() {
		j.sums.subtract(&rows[gone.First()])
	}
}
