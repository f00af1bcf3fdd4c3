package knights

import (
	"embed"

	"parlour/game/internal/bitboard"
	"parlour/game/internal/network"
	"parlour/game/internal/rules"
)

//go:generate go test -run ^$ -bench Learn -benchtime 1x -timeout 0

//go:embed networks
var networkFiles embed.FS

var networks = network.Shelf{Files: networkFiles}

// The planes of the network's picture. Each side has these, the mover first.
const (
	colourPlane = iota
	knightPlane
	exposedPlane   // the side's squares in a pair that an enemy can jump to
	pairGapPlane   // the missing squares of pairs that the side can jump to
	forkPlane      // those that are missing from pairs on two axes, and are at most two jumps away
	tripleGapPlane // the missing squares of triples
	threatPlane    // those of them that are at most two jumps away
	sidePlanes

	planeCount = 2 * sidePlanes
)

// The facts of the picture. Each is the first of a run, of which one is true.
const (
	shadeFacts  = 0
	shadeWays   = 3 * 3
	tacticFacts = shadeFacts + shadeWays
	tacticWays  = 16 // for each side
)

func (p *position) network() *network.Network { return networks.For(p.Width) }

func (p *position) picture(picture *network.Picture) {
	ours := p.pictureSide(picture.Planes[:sidePlanes], p.mover)
	theirs := p.pictureSide(picture.Planes[sidePlanes:planeCount], p.mover.Other())
	picture.Facts = network.Fact(shadeFacts + p.shades())
	picture.Facts |= network.Fact(tacticFacts + ours)
	picture.Facts |= network.Fact(tacticFacts + tacticWays + theirs)
}

// pictureSide draws one side's planes, and returns a number for the tactics that it has at hand.
func (p *position) pictureSide(planes []bitboard.Wide, side rules.Side) (tactics int) {
	own := p.colored[side]
	reach := p.reach(side)
	exposed := own & p.reach(side.Other())
	one, other := p.knightsOf(side)
	near := reach | p.twoJumps[one] | p.twoJumps[other]
	pairs, forks, triples := p.lines(own)
	planes[colourPlane] = own.Wide()
	planes[knightPlane] = p.knights[side].Wide()
	planes[exposedPlane] = (pairs & exposed).Wide()
	planes[pairGapPlane] = (pairs &^ own & reach).Wide()
	planes[forkPlane] = (forks &^ own & near).Wide()
	planes[tripleGapPlane] = (triples &^ own).Wide()
	planes[threatPlane] = (triples &^ own & near).Wide()
	winsNext := triples &^ own & reach
	canBeStopped := triples & p.reach(side.Other())
	forksNext := forks &^ own & reach
	for bit, squares := range [...]bitboard.Set{winsNext, canBeStopped, forksNext, triples & exposed} {
		tactics |= min(squares.Count(), 1) << bit
	}
	return tactics
}

// shades numbers the ways that the knights can stand on light and dark squares. A jump always changes
// a knight's shade, so this says who can answer whom. It is the same if light and dark change places.
func (p *position) shades() int {
	ours := (p.knights[p.mover] & p.dark).Count()
	theirs := (p.knights[p.mover.Other()] & p.dark).Count()
	way := 3*ours + theirs
	return min(way, shadeWays-1-way)
}
