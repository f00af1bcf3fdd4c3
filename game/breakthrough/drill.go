package breakthrough

import (
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
	"parlour/game/internal/tactics"
)

// drills come from the games of a plain player, who keeps the home row whole and pushes on, the flanks too.
// The usual opponent empties its corners, and a pawn then hardly ever has only one way to its goal.
var drills = tactics.QuickWins[position, *position]{
	Advise: search.Adviser(search.Knowledge[position]{
		Hash:     (*position).hash,
		Evaluate: func(p *position) int { return p.plainWorth(p.mover) - p.plainWorth(p.mover.Other()) },
		Lead:     plainLead,
	}),
}

// What a pawn is worth to the plain player, and how much more at home or in the far half.
const (
	plainPawn, plainHome, plainAdvance = 100, 60, 20
	plainLead                          = 40
)

// plainWorth is what the plain player makes of a side's pawns.
func (p *position) plainWorth(side rules.Side) int {
	pawns := p.pawns[side]
	home := pawns.And(p.rows[side][0])
	advanced := pawns.And(p.farHalf[side])
	return plainPawn*pawns.Count() + plainHome*home.Count() + plainAdvance*advanced.Count()
}
