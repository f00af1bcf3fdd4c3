package breakthrough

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
	Variety:    30,
	Promise:    (*position).promise,
	Forcing:    (*position).forcing,
	Verdict:    (*position).verdict,
	Difficulty: (*position).difficulty,
	Zoning:     zoning{},
	Reduce:     true,
	Levels:     map[game.Strength]search.Level{game.Beginner: {Depth: 1, Noise: 200, Whim: 96}},
}

// The terms of the evaluation count a side's pawns. A pawn is firm if it is not attacked, or is defended.
const (
	anywhere = iota
	atHome
	guarding // at home, but not in a corner
	onSecondRow
	onFlank
	defended
	abreast // with another on its right
	firmPastMiddle
	firmThreeFromGoal
	firmTwoFromGoal
	safeSteps // not pawns, but the squares ahead that no enemy attacks
	holes     // the squares of the second and third rows that no pawn defends
	termCount
)

// weights were fitted to games against itself. They make the lower strengths what they are, so they must stay.
var weights = [termCount]search.Weight{
	anywhere:          {119, -117},
	atHome:            {0, -4},
	guarding:          {20, -14},
	onSecondRow:       {0, -3},
	onFlank:           {-4, 7},
	defended:          {-4, 2},
	abreast:           {6, -7},
	firmPastMiddle:    {9, -10},
	firmThreeFromGoal: {13, -11},
	firmTwoFromGoal:   {46, -52},
	safeSteps:         {6, -6},
	holes:             {-1, -1},
}

func (p *position) hash() uint64 {
	whiteLow, whiteHigh := p.pawns[rules.White].Words()
	blackLow, blackHigh := p.pawns[rules.Black].Words()
	hash := search.Mix(whiteLow, blackLow)
	hash = search.Mix(hash, whiteHigh)
	return search.Mix(hash, blackHigh<<1|uint64(p.mover)) // the high word has room to spare
}

func (p *position) evaluate() int {
	var mine, theirs [termCount]int
	p.count(&mine, &theirs)
	return search.Weigh(weights[:], mine[:], theirs[:])
}

// count counts the terms for the mover and for the opponent.
func (p *position) count(mine, theirs *[termCount]int) {
	us := p.mover
	them := p.mover.Other()
	ours := p.attacks(us, p.pawns[us])
	enemy := p.attacks(them, p.pawns[them])
	p.countSide(mine, us, ours, enemy)
	p.countSide(theirs, them, enemy, ours)
}

// countSide counts the terms for a side, given the squares that it covers and those that the enemy attacks.
func (p *position) countSide(counts *[termCount]int, side rules.Side, covered, attacked bitboard.Wide) {
	pawns := p.pawns[side]
	rows := &p.rows[side]
	fromGoal := &p.rows[side.Other()]
	firm := pawns.Without(attacked.Without(covered))
	inner := pawns.And(p.notLeft).And(p.notRight)
	counts[anywhere] = pawns.Count()
	counts[atHome] = pawns.And(rows[0]).Count()
	counts[guarding] = inner.And(rows[0]).Count()
	counts[onSecondRow] = pawns.And(rows[1]).Count()
	counts[onFlank] = pawns.Without(inner).Count()
	counts[defended] = pawns.And(covered).Count()
	counts[abreast] = pawns.And(pawns.And(p.notLeft).Down(1)).Count()
	counts[firmPastMiddle] = firm.And(p.farHalf[side]).Count()
	counts[firmThreeFromGoal] = firm.And(fromGoal[3]).Count()
	counts[firmTwoFromGoal] = firm.And(fromGoal[2]).Count()
	counts[safeSteps] = covered.Or(p.ahead(side, pawns)).And(p.farHalf[side]).Without(attacked).Count()
	counts[holes] = rows[1].Or(rows[2]).Without(covered).Count()
}
