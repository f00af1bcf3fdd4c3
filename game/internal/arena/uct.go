package arena

import (
	"math"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

const playouts = 50_000 // a move

// Playout finishes an unfinished game with uniformly random legal moves. It may change the position.
type Playout[P any] func(*P, *game.Random) game.Result

// Versus plays full strength against plain UCT. The playout may be nil: a
// game's own only saves time.
func Versus[P any, R rules.Position[P]](b *testing.B, board Board, playout Playout[P]) {
	b.Helper()
	tree := &uct[P, R]{playout: playout}
	if playout == nil {
		tree.playout = tree.playByRules
	}
	board.match(b, *games, board.computer(b, game.Hard), tree.choose)
}

// uct is Monte Carlo tree search with UCB1, random playouts and no knowledge.
type uct[P any, R rules.Position[P]] struct {
	playout  Playout[P]
	position P
	nodes    []node
	path     []int32
	moves    []rules.Move
}

// node is a move in the tree. Its children are the nodes from first up to end.
type node struct {
	move       rules.Move
	first, end int32
	mover      game.Player
	visits     int32
	points     float32 // the mover's: one for a win, a half for a draw
	// mean and doubt are the parts of UCB1 that change only with a visit.
	mean, doubt float32
}

func (u *uct[P, R]) choose(state game.State, random *game.Random) game.Move {
	root := rules.Of[P](state)
	u.nodes, u.position = append(u.nodes[:0], node{}), root
	u.expand(0, random)
	best, margin := u.mostVisited()
	// The playouts stop once those that are left could not change the choice.
	for left := playouts; left > 0 && left >= margin; left-- {
		u.position = root
		u.simulate(random)
		if left%100 == 1 {
			best, margin = u.mostVisited()
			margin -= 100 // as much as it can shrink before the next look
		}
	}
	return rules.Line(state, []rules.Move{best})[0]
}

// mostVisited returns the root's choice, and by how many visits it leads.
func (u *uct[P, R]) mostVisited() (move rules.Move, margin int) {
	children := u.nodes[u.nodes[0].first:u.nodes[0].end]
	most, next := children[0], int32(-playouts-1)
	for _, child := range children[1:] {
		if next = max(next, min(child.visits, most.visits)); child.visits > most.visits {
			most = child
		}
	}
	return most.move, int(most.visits - next)
}

// simulate goes down the tree to a new node, plays out from there, and counts the result on the way.
func (u *uct[P, R]) simulate(random *game.Random) {
	position, result := R(&u.position), game.Playing
	u.path = append(u.path[:0], 0)
	for at := int32(0); result == game.Playing; {
		if u.nodes[at].end == 0 {
			u.expand(at, random)
		}
		at = u.mostUrgent(&u.nodes[at])
		u.path = append(u.path, at)
		position.Apply(u.nodes[at].move)
		if result = position.Result(); result == game.Playing && u.nodes[at].visits == 0 {
			result = u.playout(&u.position, random)
		}
	}
	for _, at := range u.path {
		n := &u.nodes[at]
		n.visits++
		n.points += float32(search.OutcomeFor(n.mover, result)-search.Loss) / 2
		n.mean, n.doubt = n.points/float32(n.visits), 1/float32(math.Sqrt(float64(n.visits)))
	}
}

func (u *uct[P, R]) expand(at int32, random *game.Random) {
	position := R(&u.position)
	u.moves = position.Moves(u.moves[:0])
	game.Shuffle(random, u.moves)
	first, mover := len(u.nodes), position.Turn()
	for _, move := range u.moves {
		u.nodes = append(u.nodes, node{move: move, mover: mover, mean: math.MaxFloat32})
	}
	u.nodes[at].first, u.nodes[at].end = int32(first), int32(len(u.nodes))
}

// mostUrgent returns the child with the highest upper confidence bound. Those not yet visited come first.
func (u *uct[P, R]) mostUrgent(parent *node) int32 {
	exploration := float32(math.Sqrt(2 * math.Log(float64(max(parent.visits, 1)))))
	best, top := parent.first, float32(-1)
	for at := parent.first; at < parent.end; at++ {
		if bound := u.nodes[at].mean + exploration*u.nodes[at].doubt; bound > top {
			best, top = at, bound
		}
	}
	return best
}

func (u *uct[P, R]) playByRules(p *P, random *game.Random) game.Result {
	for position := R(p); ; {
		u.moves = position.Moves(u.moves[:0])
		position.Apply(u.moves[random.Below(len(u.moves))])
		if result := position.Result(); result != game.Playing {
			return result
		}
	}
}
