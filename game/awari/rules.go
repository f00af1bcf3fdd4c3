package awari

import (
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/rules"
)

const (
	maxBowls     = 6 // on one side
	startPebbles = 6
)

// The keys of the game's options.
const (
	bowlsKey  game.Key = "bowls"  // on both sides together
	storesKey game.Key = "stores" // those that a sowing feeds
)

// position numbers the pits in sowing order: the first player's bowls and
// store, then the second's. A move is one of the mover's bowls, from 0.
type position struct {
	pits      [2*maxBowls + 2]uint8
	bowls     int // on one side
	turn      game.Player
	extra     bool // this move is the mover's second
	ownStores bool // sowing skips the opponent's store
}

func start(setup *game.Setup) (game.State, error) {
	bowls := setup.Number(bowlsKey) / 2
	ownStores := setup.Text(storesKey) == "own"
	return rules.Start(setOut(bowls, ownStores)), nil
}

// setOut returns the start of a game with so many bowls on each side.
func setOut(bowls int, ownStores bool) position {
	p := position{bowls: bowls, turn: game.First, ownStores: ownStores}
	for bowl := range p.bowls {
		p.pits[p.pit(game.First, bowl)] = startPebbles
		p.pits[p.pit(game.Second, bowl)] = startPebbles
	}
	return p
}

// pit numbers one of a player's bowls. The store counts as the bowl after the last.
func (p *position) pit(owner game.Player, bowl int) int {
	return int(owner-game.First)*(p.bowls+1) + bowl
}

func (p *position) bowl(pit int) int            { return pit % (p.bowls + 1) }
func (p *position) store(owner game.Player) int { return p.pit(owner, p.bowls) }
func (p *position) owner(pit int) game.Player   { return game.First + game.Player(pit/(p.bowls+1)) }
func (p *position) pitCount() int               { return 2*p.bowls + 2 }
func (p *position) opposite(pit int) int        { return 2*p.bowls - pit }

// next is the pit that gets a pebble after this one, in a sowing from the given pit.
func (p *position) next(pit, from int) int {
	for {
		pit++
		if pit == p.pitCount() {
			pit = 0
		}
		skipped := pit == from || (p.ownStores && pit == p.store(p.turn.Other()))
		if !skipped {
			return pit
		}
	}
}

// bare reports whether all the bowls of a player are empty.
func (p *position) bare(owner game.Player) bool {
	for _, pebbles := range p.pits[p.pit(owner, 0):p.store(owner)] {
		if pebbles > 0 {
			return false
		}
	}
	return true
}

func (p *position) stored(owner game.Player) int { return int(p.pits[p.store(owner)]) }

func (p *position) Turn() game.Player { return p.turn }

func (p *position) Score() []int { return []int{p.stored(game.First), p.stored(game.Second)} }

func (p *position) Result() game.Result {
	if p.bare(game.First) || p.bare(game.Second) {
		return rules.Higher(p.stored(game.First), p.stored(game.Second))
	}
	return game.Playing
}

func (p *position) Board() string {
	counts := make([]string, p.pitCount())
	for pit := range counts {
		counts[pit] = strconv.Itoa(int(p.pits[pit]))
	}
	return strings.Join(counts[:p.bowls+1], ",") + "/" + strings.Join(counts[p.bowls+1:], ",")
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for bowl := range p.bowls {
		if p.pits[p.pit(p.turn, bowl)] > 0 {
			moves = append(moves, rules.Move(bowl))
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	if p.pits[p.pit(p.turn, int(move))] == 0 {
		return game.Say("awari.emptyBowl")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	from := p.pit(p.turn, int(move))
	last := p.sow(from, int(p.pits[from]))
	if p.captures(last) {
		p.pits[p.store(p.turn)] += 1 + p.pits[p.opposite(last)]
		p.pits[last] = 0
		p.pits[p.opposite(last)] = 0
	}
	p.extra = last == p.store(p.turn) && !p.extra
	if !p.extra {
		p.turn = p.turn.Other()
	}
}

// sow drops count pebbles from a pit into those that follow, and returns the last of them.
func (p *position) sow(from, count int) int {
	pit := from
	for range count {
		pit = p.next(pit, from)
		p.pits[pit]++
	}
	p.pits[from] -= uint8(count)
	return pit
}

// captures reports whether the sowing that has just ended in a pit takes the bowl opposite.
func (p *position) captures(last int) bool {
	return p.pits[last] == 1 && last >= p.pit(p.turn, 0) && last < p.store(p.turn)
}

func (p *position) Parse(text string) (rules.Move, bool) {
	if len(text) != 1 || text[0] < '1' {
		return 0, false
	}
	bowl := int(text[0] - '1')
	return rules.Move(bowl), bowl < p.bowls
}

func (*position) Format(move rules.Move) string { return strconv.Itoa(int(move) + 1) }
