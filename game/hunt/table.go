package hunt

import (
	"math"
	"sync"

	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
)

const (
	// firstPack is the pack of rank 0. A pack is the squares of the four hounds.
	firstPack bitboard.Set = 0b1111
	// never is the number of moves needed where the fox can stay free for good.
	never = math.MaxUint8
)

// tables are empty until they are asked for. The largest keeps 2 MiB.
var tables [maxSize + 1]table

// table knows how many moves the hounds need from any position, by retrograde
// analysis. Round n finds where n moves are enough, for all the squares of the
// fox at once. It is built as a search.Solution.
type table struct {
	mutex sync.Mutex
	// needed is, with the fox to move, one more than the moves needed, or zero for
	// never. It goes by the fox's square, folded into an eighth of the field, and the pack's rank.
	needed   [maxSize * maxSize][]uint8
	folded   bitboard.Set // the squares of that eighth
	complete bool

	// Each of these holds, by the pack's rank, the squares on which the fox is lost: when it is
	// to move; when the hounds are, as the last round found; and as this round is finding.
	cornered, caught, catching []bitboard.Set
	round                      uint8
	pack                       bitboard.Set // the next to look at
	progress                   bool         // in this round
}

// builder returns the Step of the search.Solution for a field.
func (t *table) builder(g *geometry) func() bool { return func() bool { return t.step(g) } }

// step does about a millisecond's work at most, and reports whether none is left.
func (t *table) step(g *geometry) bool {
	const batch = 2000 // packs
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch {
	case t.complete:
	case t.cornered == nil:
		t.begin(g)
	case t.pack <= g.shape.All:
		for i := 0; i < batch && t.pack <= g.shape.All; i++ {
			t.examine(g, t.pack)
			t.pack = following(t.pack)
		}
	case t.progress:
		copy(t.caught, t.catching)
		t.round++
		t.pack = firstPack
		t.progress = false
	default:
		t.cornered = nil
		t.caught = nil
		t.catching = nil
		t.complete = true
	}
	return t.complete
}

// begin makes room for the analysis.
func (t *table) begin(g *geometry) {
	packs := packCount(g.Count())
	for square := range g.Count() {
		if fox, _ := g.fold(square, 0); fox == square {
			t.needed[fox] = make([]uint8, packs)
			t.folded |= bitboard.Only(fox)
		}
	}
	t.cornered = make([]bitboard.Set, packs)
	t.caught = make([]bitboard.Set, packs)
	t.catching = make([]bitboard.Set, packs)
	t.pack = firstPack
}

// examine finds the squares on which a pack newly leaves the fox no safe step, and tells the packs one move away.
func (t *table) examine(g *geometry, pack bitboard.Set) {
	at := rank(pack)
	free := g.shape.All &^ pack
	safe := free &^ t.caught[at]
	fresh := free &^ g.shape.Beside(safe) &^ t.cornered[at]
	if fresh == 0 {
		return
	}
	t.cornered[at] |= fresh
	t.progress = true
	for foxes := fresh & t.folded; foxes != 0; foxes = foxes.Rest() {
		t.needed[foxes.First()][at] = t.round + 1
	}
	for hounds := pack; hounds != 0; hounds = hounds.Rest() {
		others := pack &^ bitboard.Only(hounds.First())
		for origins := g.neighbours[hounds.First()] & free; origins != 0; origins = origins.Rest() {
			before := others | bitboard.Only(origins.First())
			t.catching[rank(before)] |= fresh &^ before
		}
	}
}

// movesNeeded is how many moves the hounds need against the best defence, if they had no limit.
// The table must be complete.
func (t *table) movesNeeded(p *position) int {
	if p.turn == houndsTurn {
		_, needed := t.best(p, p.Moves(nil))
		return needed
	}
	fox, pack := p.fold(p.fox, p.hounds)
	return int(t.needed[fox][rank(pack)] - 1) // zero wraps round to never
}

// best returns the first of the moves that make the hunt shortest for the hounds, or
// longest for the fox, and the moves then needed.
func (t *table) best(p *position, moves []rules.Move) (best rules.Move, needed int) {
	for i, move := range moves {
		after := *p
		after.Apply(move)
		total := min(never, after.made-p.made+t.movesNeeded(&after))
		better := total > needed
		if p.turn == houndsTurn {
			better = total < needed
		}
		if i == 0 || better {
			best = move
			needed = total
		}
	}
	return best, needed
}

// asGood reports whether a move leaves the hunt as long as another does, or better for the mover.
// Until the table is complete, no move is known to.
func (t *table) asGood(p *position, move, other rules.Move) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.complete {
		return false
	}
	best, _ := t.best(p, []rules.Move{move, other})
	return best == move
}
