package fours

import (
	"embed"

	"parlour/game/internal/network"
)

//go:generate go test -run ^$ -bench Learn -benchtime 1x -timeout 0

//go:embed networks
var networkFiles embed.FS

var networks = network.Shelf{Files: networkFiles}

// planeCount is how many planes the network's picture has: one for each of position.above.
const planeCount = full

// The facts of the picture. Each is the first of a run, of which one is true.
const (
	widestLead = 12
	leadFacts  = 0
	quietFacts = leadFacts + 2*widestLead + 1
	mostQuiet  = 25
)

func (p *position) network() *network.Network { return networks.For(p.shape.Width) }

// picture shows the pips, the lead, and how many moves leave nothing ripe.
func (p *position) picture(picture *network.Picture) {
	for pips, squares := range p.above {
		picture.Planes[pips] = squares.Wide()
	}
	lead := max(-widestLead, min(p.lead(), widestLead))
	twoPips := p.above[1] &^ p.above[2]
	quiet := p.shape.Spread(p.open()) &^ p.shape.Spread(twoPips)
	picture.Facts = network.Fact(leadFacts+widestLead+lead) | network.Fact(quietFacts+min(quiet.Count(), mostQuiet))
}
