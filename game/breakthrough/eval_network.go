package breakthrough

import (
	"embed"

	"parlour/game/internal/network"
	"parlour/game/internal/rules"
)

//go:generate go test -run ^$ -bench Learn -benchtime 1x -timeout 0

//go:embed networks
var networkFiles embed.FS

var networks = network.Shelf{Files: networkFiles}

// The planes of the network's picture.
const (
	ourPawns = iota
	theirPawns
	weCover // the squares on which the mover could capture
	theyCover
	planeCount
)

func (p *position) network() *network.Network { return networks.For(p.Width) }

// picture turns the board so that the mover plays up it, as White does.
func (p *position) picture(picture *network.Picture) {
	ours := p.pawns[p.mover]
	theirs := p.pawns[p.mover.Other()]
	if p.mover == rules.Black {
		ours = ours.Reversed(int(p.Count()))
		theirs = theirs.Reversed(int(p.Count()))
	}
	picture.Planes[ourPawns] = ours
	picture.Planes[theirPawns] = theirs
	picture.Planes[weCover] = p.attacks(rules.White, ours)
	picture.Planes[theyCover] = p.attacks(rules.Black, theirs)
}
