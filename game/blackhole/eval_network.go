package blackhole

import (
	"embed"

	"parlour/game/internal/network"
	"parlour/game/internal/rules"
)

//go:generate go test -run ^$ -bench Learn -benchtime 1x -timeout 0

//go:embed networks
var networkFiles embed.FS

var networks = network.Shelf{Files: networkFiles}

// The planes of the network's picture. Each side has these, the mover first.
const (
	shipPlane  = iota
	boundPlane // the ships that can fly into the hole, or be stopped on a lane
	sidePlanes

	planeCount = 2 * sidePlanes
)

// A side's fact says how many ships it still needs in the hole, and how many of those it has on the lanes.
const (
	mostNeeded = maxSize / 2
	sideFacts  = (mostNeeded + 1) * (mostNeeded + 1)
)

func (p *position) network() *network.Network { return networks.For(p.Width) }

func (p *position) picture(picture *network.Picture) {
	bound := p.inSight().Or(p.laneBound())
	picture.Facts = 0
	for i, side := range [...]rules.Side{p.mover, p.mover.Other()} {
		ships := p.ships[side]
		picture.Planes[i*sidePlanes+shipPlane] = ships
		picture.Planes[i*sidePlanes+boundPlane] = ships.And(bound)
		needed := int(p.goal - p.swallowed[side])
		waiting := min(needed, ships.And(p.lanes).Count())
		picture.Facts |= network.Fact(i*sideFacts + needed*(mostNeeded+1) + waiting)
	}
}
