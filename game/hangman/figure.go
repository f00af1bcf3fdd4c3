package hangman

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// The parts of the figure, in the order in which the misses add them.
const (
	firstLeg = iota
	secondLeg
	body
	firstArm
	secondArm
	head
	rope
)

var partPaths = [fatalMisses]paint.Path{
	firstLeg:  paint.SVG("M186 246 Q172 280 156 312 L140 312"),
	secondLeg: paint.SVG("M186 246 Q200 280 216 312 L232 312"),
	body:      paint.SVG("M186 150 Q183 200 186 246"),
	firstArm:  paint.SVG("M185 174 Q160 190 140 220"),
	secondArm: paint.SVG("M185 174 Q212 190 232 220"),
	head:      paint.Circle(186, 116, 33),
	rope:      paint.SVG("M186 46 V82 M178 63 L194 59 M178 73 L194 69"),
}

// figure is the chalk drawing after that many misses. It is never empty: the first leg starts as a thin line.
func figure(misses int, result game.Result) *paint.Picture {
	return art.Sprite(figureArea.W, figureArea.H, func(p *paint.Picture) {
		paintGallows(p)
		scrawl(p, partPaths[firstLeg], chalk.Fade(0.75), 3)
		for _, part := range partPaths[:misses] {
			scrawl(p, part, chalk, 6)
		}
		if misses > head {
			eyes := paint.SVG("M175 108 v3 M197 108 v3")
			p.Stroke(eyes.And(mouth(result)), chalk, 4.5)
		}
	})
}

// mouth smiles at a win and droops at a loss. Until then it is straight.
func mouth(result game.Result) paint.Path {
	switch result {
	case game.Won:
		return paint.SVG("M172 126 Q186 142 200 126")
	case game.Lost:
		return paint.SVG("M175 135 Q186 124 197 135")
	default:
		return paint.SVG("M177 131 H195")
	}
}

// paintGallows paints the timbers and the bird on them, in the figure's frame.
func paintGallows(p *paint.Picture) {
	timbers := paint.SVG("M44 346 Q41 190 44 28 Q130 30 216 27 V45 Q140 47 64 46 Q62 200 65 346 Z " +
		"M64 92 L110 47 H130 L64 112 Z")
	struts := paint.SVG("M44 306 L18 347 M65 306 L92 346")
	bird := paint.SVG("M70 12 L84 16 C86 30 108 30 108 14 C108 3 95 2 95 12 Q90 18 84 16 " +
		"M108 9 L116 11 L108 14 M102 10 v0.5")
	hatch(p, timbers, paint.R(40, 24, 180, 326), yellowChalk)
	scrawl(p, timbers, yellowChalk, 3.5)
	scrawl(p, struts, yellowChalk, 5)
	scrawl(p, bird, blueChalk, 2.6)
}
