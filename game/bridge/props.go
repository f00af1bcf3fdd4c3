package bridge

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

var lamplight = art.Sprite(100, 100, func(p *paint.Picture) {
	p.Glow(50, 50, 50, flame.Fade(0.34))
	p.Glow(50, 50, 20, flame.Fade(0.5))
})

var lantern = art.Sprite(60, 60, func(p *paint.Picture) {
	const iron paint.Color = 0x4A3526
	ring := paint.Circle(30, 9, 5)
	glass := paint.SVG("M21 20 Q15 32 22 44 H38 Q45 32 39 20 Z")
	fire := paint.SVG("M30 24 Q38 36 30 41 Q22 36 30 24 Z")
	lid := paint.SVG("M19 21 Q30 7 41 21 Z")
	foot := paint.Box(20, 43, 20, 5, 2)

	p.Glow(30, 31, 29, flame.Fade(0.8))
	p.Stroke(ring, art.Amber, 2.2)
	p.Pen = 2
	p.Outlined(glass, 0xFFEDB0, iron)
	p.Fill(fire, 0xF59A30)
	p.Outlined(lid.And(foot), art.Cherry, iron)
})

var hourglass = art.Sprite(34, 34, func(p *paint.Picture) {
	sand := paint.SVG("M12 11 H22 L17 17 Z M10 29 Q17 19 24 29 Z")
	glass := paint.SVG("M9 4 Q9 13 15 17 Q9 21 9 30 M25 4 Q25 13 19 17 Q25 21 25 30")
	frame := paint.SVG("M7 4 H27 M7 30 H27")

	p.Fill(sand, flame)
	p.Stroke(glass, art.Paper, 1.8)
	p.Stroke(frame, art.Oak, 3.5)
})
