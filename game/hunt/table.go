package hunt

import (
	"math"
	"math/bits"
	"sync"

	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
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
	folded   bitboard.Set
	complete bool

	// Each of these holds, by the pack's rank, the squares on which the fox is lost: when it is
	// to move; when the hounds are, as the last round found; and as this round is finding.
	cornered, caught, catching []bitboard.Set
	round                      uint8
	pack                       bitboard.Set // the next to look at
	progress                   bool         // in this round
}

// packCount is the number of ways to put four hounds on so many squares.
func packCount(squares grid.Square) int {
	return int(squares * (squares - 1) * (squares - 2) * (squares - 3) / 24)
}

// rank numbers the packs in rising order. With the squares a < b < c < d,
// the packs below one number C(a,1) + C(b,2) + C(c,3) + C(d,4).
func rank(pack bitboard.Set) int {
	a := uint(pack.First())
	b := uint(pack.Rest().First())
	c := uint(pack.Rest().Rest().First())
	d := uint(bits.Len64(uint64(pack)) - 1)
	return int(a + (12*b*(b-1)+4*c*(c-1)*(c-2)+d*(d-1)*(d-2)*(d-3))/24)
}

// following returns the pack of the next rank: the next larger number with four bits set.
// The lowest run of bits carries one upward, and the rest of that run drops to the bottom.
func following(pack bitboard.Set) bitboard.Set {
	carried := pack + pack&-pack
	return carried | (carried^pack)>>(pack.First()+2)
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
		t.round = t.round + 1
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
			t.folded = t.folded | bitboard.Only(fox)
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
	fresh := free &^ g.shape.Beside(free&^t.caught[at]) &^ t.cornered[at]
	if fresh == 0 {
		return
	}
	t.cornered[at] = t.cornered[at] | fresh
	t.progress = true
	for foxes := fresh & t.folded; foxes != 0; foxes = foxes.Rest() {
		t.needed[foxes.First()][at] = t.round + 1
	}
	for hounds := pack; hounds != 0; hounds = hounds.Rest() {
		others := pack &^ bitboard.Only(hounds.First())
		for origins := g.neighbours[hounds.First()] & free; origins != 0; origins = origins.Rest() {
			before := others | origins&-origins
			t.catching[rank(before)] |= fresh &^ before
		}
	}
}

// fold mirrors a position so that the fox is in the bottom left quarter, on or below the diagonal.
func (g *geometry) fold(fox grid.Square, pack bitboard.Set) (grid.Square, bitboard.Set) {
	last := g.Width - 1
	foxX, foxY := g.XY(fox)
	image := func(square grid.Square) grid.Square {
		x, y := g.XY(square)
		if 2*foxX > last {
			x = last - x
		}
		if 2*foxY > last {
			y = last - y
		}
		if min(foxY, last-foxY) > min(foxX, last-foxX) {
			x, y = y, x
		}
		return g.At(x, y)
	}
	var folded bitboard.Set
	for ; pack != 0; pack = pack.Rest() {
		folded |= bitboard.Only(image(pack.First()))
	}
	return image(fox), folded
}

// movesNeeded is how many moves the hounds need against the best defence, if they had no limit. The table must be complete.
func (t *table) movesNeeded(p *position) int {
	if p.turn == houndsTurn {
		_, needed := t.best(p, p.Moves(nil))
		return needed
	}
	fox, pack := p.fold(p.fox, p.hounds)
	return int(t.needed[fox][rank(pack)] - 1) // zero wraps round to never
}

// best returns the first of the moves that make the hunt shortest for the hounds, or longest for the fox, and the moves then needed.
func (t *table) best(p *position, moves []rules.Move) (best rules.Move, needed int) {
	for i, move := range moves {
		after := *p
		after.Apply(move)
		total := min(never, after.made-p.made+t.movesNeeded(&after))
		if i == 0 || total != needed && (total < needed) == (p.turn == houndsTurn) {
			best = move
			needed = total
		}
	}
	return best, needed
}
