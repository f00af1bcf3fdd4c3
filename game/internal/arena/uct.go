package arena

import (
	"math"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

const playouts = 50_000 // a move

// Versus plays full strength against plain UCT. The playout finishes a game,
// in place, with uniformly random legal moves. It may be nil: a game's own only saves time.
func Versus[P any, R rules.Position[P]](b *testing.B, board Board, playout func(*P, *game.Random) game.Result) {
	b.Helper()
	board.match(b, *matchGames, board.computer(b, game.Hard), newUCT[P, R](playout).choose)
}

// uct is Monte Carlo tree search with UCB1, random playouts and no knowledge.
type uct[P any, R rules.Position[P]] struct {
	playout  func(*P, *game.Random) game.Result
	position P
	// The tree is three lists with one index. Only the move is valid until a node has been tried.
	moves []rules.Move
	nodes []node
	odds  []odds
	// exploration holds UCB1's factor for each count of visits to a parent.
	exploration []float32
	path        []int32
	legal       []rules.Move
}

// node is a move in the tree. Its children run from first up to end, and those from untried on have had no visit.
type node struct {
	first, untried, end int32
	visits              int32
	halves              int32 // the mover's half points
	mover               game.Player
}

// odds are the parts of a node's UCB1 that change only with a visit to it.
type odds struct{ mean, doubt float32 }

func newUCT[P any, R rules.Position[P]](playout func(*P, *game.Random) game.Result) *uct[P, R] {
	u := &uct[P, R]{playout: playout, exploration: make([]float32, playouts+1)}
	if playout == nil {
		u.playout = u.playByRules
	}
	for visits := 1; visits <= playouts; visits++ {
		u.exploration[visits] = float32(math.Sqrt(2 * math.Log(float64(visits))))
	}
	return u
}

// choose is the player: it makes the move that its playouts visit most.
func (u *uct[P, R]) choose(state game.State, random *game.Random) game.Move {
	const batch = 100
	root := rules.Of[P](state)
	u.moves = append(u.moves[:0], rules.None)
	u.nodes = append(u.nodes[:0], node{})
	var best rules.Move
	// The playouts stop once those that are left could not change the choice.
	margin := 0
	for left := playouts; left > 0 && left >= margin; left -= batch {
		for range batch {
			u.position = root
			u.simulate(random)
		}
		best, margin = u.mostVisited()
	}
	return rules.Line(state, []rules.Move{best})[0]
}

// mostVisited returns the root's choice, and by how many visits it leads.
func (u *uct[P, R]) mostVisited() (move rules.Move, margin int) {
	root := u.nodes[0]
	if root.end == root.first+1 {
		return u.moves[root.first], playouts
	}
	var most, next int32
	for at := root.first; at < root.untried; at++ {
		visits := u.nodes[at].visits
		next = max(next, min(visits, most))
		if visits > most {
			most = visits
			move = u.moves[at]
		}
	}
	return move, int(most - next)
}

// simulate goes down the tree to a new node, plays out from there, and counts the result on the way.
func (u *uct[P, R]) simulate(random *game.Random) {
	position := R(&u.position)
	result := game.Playing
	u.path = append(u.path[:0], 0)
	for at := int32(0); result == game.Playing; {
		if u.nodes[at].end == 0 {
			u.expand(at)
		}
		parent := &u.nodes[at]
		fresh := parent.untried < parent.end
		if fresh {
			at = u.tryAnother(parent, random)
		} else {
			at = parent.first + mostUrgent(u.odds[parent.first:parent.end], u.exploration[parent.visits])
		}
		u.path = append(u.path, at)
		position.Apply(u.moves[at])
		result = position.Result()
		if result == game.Playing && fresh {
			result = u.playout(&u.position, random)
		}
	}
	u.record(result)
}

// record counts the result of a playout at each node on the way to it.
func (u *uct[P, R]) record(result game.Result) {
	var halves [game.Second + 1]int32
	for _, player := range [...]game.Player{game.First, game.Second} {
		halves[player] = int32(search.OutcomeFor(player, result) - search.Loss)
	}
	for _, at := range u.path {
		n := &u.nodes[at]
		n.visits++
		n.halves += halves[n.mover]
		share := 1 / float32(n.visits)
		u.odds[at] = odds{mean: float32(n.halves) * share / 2, doubt: float32(math.Sqrt(float64(share)))}
	}
}

// expand gives a node a child for each legal move.
func (u *uct[P, R]) expand(at int32) {
	first := int32(len(u.moves))
	u.legal = R(&u.position).Moves(u.legal[:0])
	u.moves = append(u.moves, u.legal...)
	end := len(u.moves)
	u.nodes = slices.Grow(u.nodes, len(u.legal))[:end]
	u.odds = slices.Grow(u.odds, max(0, end-len(u.odds)))[:end]
	u.nodes[at].first = first
	u.nodes[at].untried = first
	u.nodes[at].end = int32(end)
}

// tryAnother returns a child that has had no visit, at random.
func (u *uct[P, R]) tryAnother(parent *node, random *game.Random) int32 {
	at := parent.untried
	other := at + int32(random.Below(int(parent.end-at)))
	u.moves[at], u.moves[other] = u.moves[other], u.moves[at]
	u.nodes[at] = node{mover: R(&u.position).Turn()}
	parent.untried++
	return at
}

// mostUrgent returns the index of the highest upper confidence bound.
//
// To avoid a slow branch, each bound goes into the top half of a number and its index into the bottom half,
// and the largest number has both. That works because the bits of positive floats sort as integers do.
// If this were inlined, the compiler would branch after all.
//
//go:noinline
func mostUrgent(children []odds, exploration float32) int32 {
	var top uint64
	for i, child := range children {
		bound := child.mean + exploration*child.doubt
		top = max(top, uint64(math.Float32bits(bound))<<32|uint64(i))
	}
	return int32(top)
}

func (u *uct[P, R]) playByRules(p *P, random *game.Random) game.Result {
	position := R(p)
	for {
		u.legal = position.Moves(u.legal[:0])
		position.Apply(u.legal[random.Below(len(u.legal))])
		result := position.Result()
		if result != game.Playing {
			return result
		}
	}
}
