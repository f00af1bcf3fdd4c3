package knights

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// lead is the evaluation that wins about three games in four.
const lead = 200

var advise = search.Adviser(knowledge)

var knowledge = search.Knowledge[position]{
	Hash:       (*position).hash,
	Evaluate:   (*position).evaluate,
	Lead:       lead,
	Moves:      (*position).candidates,
	Network:    (*position).network,
	Picture:    (*position).picture,
	Variety:    8,
	Promise:    (*position).promise,
	Verdict:    (*position).verdict,
	Difficulty: (*position).difficulty,
	Reduce:     true,
	Levels:     map[game.Strength]search.Level{game.Beginner: {Depth: 1, Noise: 200, Whim: 97}},
}

// The terms of the evaluation count squares for a side. A pair is a line of
// four of which it has at least two squares, and a triple one of which it has three.
const (
	inColor = iota
	inMiddle
	inPair
	inTriple
	pairExposed   // the side's squares in a pair that an enemy can jump to
	tripleExposed // likewise in a triple
	pairGapInOne  // the missing squares of pairs that the side can reach in one jump
	pairGapInTwo
	forkInOne // those that are missing from pairs on two axes
	forkInTwo
	tripleGapInOne
	tripleGapInTwo
	tripleGapInThree
	freshInOne // the squares of another colour that the side can jump to
	middleInTwo
	sameShade // one if both of its knights stand on light squares, or both on dark
	termCount
)

// weights were fitted to games against itself. They make the lower strengths what they are, so they must stay.
// White and Black have their own: a jump always changes a knight's shade, so the seats differ in who can answer whom.
var weights = [2][termCount]search.Weight{{
	inColor:          {36, -48},
	inMiddle:         {18, 19},
	inPair:           {15, -14},
	inTriple:         {25, -38},
	pairExposed:      {-26, 43},
	tripleExposed:    {-21, 33},
	pairGapInOne:     {21, -11},
	pairGapInTwo:     {-5, -4},
	forkInOne:        {52, -28},
	forkInTwo:        {9, -4},
	tripleGapInOne:   {0, -246},
	tripleGapInTwo:   {36, -11},
	tripleGapInThree: {4, 9},
	freshInOne:       {9, -6},
	middleInTwo:      {11, -19},
	sameShade:        {-13, -13},
}, {
	inColor:          {52, -26},
	inMiddle:         {-26, -14},
	inPair:           {16, -17},
	inTriple:         {54, -43},
	pairExposed:      {-32, 23},
	tripleExposed:    {-7, 81},
	pairGapInOne:     {21, -8},
	pairGapInTwo:     {4, 2},
	forkInOne:        {32, -42},
	forkInTwo:        {-2, 4},
	tripleGapInOne:   {0, -157},
	tripleGapInTwo:   {8, -35},
	tripleGapInThree: {-40, 24},
	freshInOne:       {4, -3},
	middleInTwo:      {12, -8},
	sameShade:        {97, -10},
}}

func (p *position) hash() uint64 {
	hash := search.Mix(uint64(p.colored[rules.White]), uint64(p.colored[rules.Black]))
	hash = search.Mix(hash, uint64(p.knights[rules.White]))
	one, other := p.knightsOf(rules.Black)
	rest := uint64(one)<<24 | uint64(other)<<16 | uint64(p.idle)<<8 | uint64(p.mover) // a byte each
	return search.Mix(hash, rest)
}

func (p *position) evaluate() int {
	var mine, theirs [termCount]int
	p.count(&mine, p.mover)
	p.count(&theirs, p.mover.Other())
	return search.Weigh(weights[p.mover][:], mine[:], theirs[:])
}

// count counts the terms for one side.
func (p *position) count(counts *[termCount]int, side rules.Side) {
	own := p.colored[side]
	reach := p.reach(side)
	exposed := p.reach(side.Other())
	one, other := p.knightsOf(side)
	inTwo := p.twoJumps[one] | p.twoJumps[other]
	inThree := p.threeJumps[one] | p.threeJumps[other]
	pairs, forks, triples := p.lines(own)
	counts[inColor] = own.Count()
	counts[inMiddle] = (own & p.middle).Count()
	counts[inPair] = (own & pairs).Count()
	counts[inTriple] = (own & triples).Count()
	counts[pairExposed] = (own & pairs & exposed).Count()
	counts[tripleExposed] = (own & triples & exposed).Count()
	counts[pairGapInOne] = (pairs &^ own & reach).Count()
	counts[pairGapInTwo] = (pairs &^ own & inTwo).Count()
	counts[forkInOne] = (forks &^ own & reach).Count()
	counts[forkInTwo] = (forks &^ own & inTwo).Count()
	counts[tripleGapInOne] = (triples &^ own & reach).Count()
	counts[tripleGapInTwo] = (triples &^ own & inTwo).Count()
	counts[tripleGapInThree] = (triples &^ own & inThree).Count()
	counts[freshInOne] = (reach &^ own).Count()
	counts[middleInTwo] = (p.middle &^ own & inTwo).Count()
	counts[sameShade] = 1 - (p.knights[side]&p.dark).Count()%2
}

// promise favours taking an enemy's square, and squares in the middle that the mover lacks.
func (p *position) promise(move rules.Move) int {
	_, to := rules.Ends(move)
	if p.colored[p.mover].Has(to) {
		return 0
	}
	target := bitboard.Only(to)
	return (target & p.colored[p.mover.Other()]).Count() + (target & p.middle).Count()
}
