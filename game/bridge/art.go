package bridge

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/widget/paint"
)

const (
	nightInk paint.Color = 0x111833
	flame    paint.Color = 0xFFD77A
	rope     paint.Color = 0xD9BC88
)

// The bridge hangs between two posts, this far from the edges of the stage.
const (
	postX = 226
	footY = 404
)

// deckY is the height of the sagging deck.
func deckY(x float64) float64 {
	fromMiddle := (x - base.Width/2) / (base.Width/2 - postX)
	return footY + 28*(1-fromMiddle*fromMiddle)
}

// hook is where the lantern hangs on a side.
func hook(side crossing.Side) paint.Point {
	return paint.Pt([...]float64{crossing.Near: postX + 30, crossing.Far: base.Width - postX - 30}[side], 262)
}

// night is two cliffs and the bridge between them, under the moon.
var night = art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
	art.Wash(p, paint.R(0, 0, base.Width, 300), 0x161E42, 0x4A5590)
	art.Stars(p, paint.R(0, 0, base.Width, 170), 60)
	p.Glow(628, 78, 96, art.Paper.Fade(0.26))
	p.Fill(paint.Circle(628, 78, 36), 0xF6F0D6)
	p.Fill(paint.Circle(616, 68, 7).And(paint.Circle(640, 90, 9), paint.Circle(641, 63, 4)), 0xE2DBBE)
	p.Fill(paint.SVG("M0 170 L70 112 L130 160 L200 104 L290 190 L350 150 L410 196 L490 120 L570 180 L660 138 L760 190 V320 H0 Z"), 0x39447A)
	p.Fill(paint.SVG("M200 104 L226 129 L208 124 L198 136 L190 123 L176 123 Z M490 120 L516 140 L498 138 L488 148 L482 137 L470 139 Z"), 0x7480B4)
	art.Wash(p, paint.R(200, 250, 360, 390), 0x4A5590, 0x0C1128)
	p.Stroke(paint.SVG("M380 300 C360 380 410 420 376 490 S400 590 372 650"), paint.Color(0x7FA6D6).Fade(0.3), 9)
	for _, flip := range [...]func(paint.Path) paint.Path{
		func(path paint.Path) paint.Path { return path },
		func(path paint.Path) paint.Path { return path.Mirror(base.Width / 2) },
	} {
		cliff(p, flip)
	}
	p.Fill(art.Cloud(338, 500, 96).And(art.Cloud(428, 352, 70), art.Cloud(440, 626, 120)), paint.Color(0xB9C4EA).Fade(0.13))
	ropeBridge(p)
})

// cliff paints the left side of the ravine, or its mirror image.
func cliff(p *paint.Picture, flip func(paint.Path) paint.Path) {
	p.Gradient(flip(paint.SVG("M0 200 L250 196 L318 214 L334 270 L350 300 L346 380 L362 450 L350 640 H0 Z")), paint.Pt(0, 200), paint.Pt(0, 600), 0x2F3968, 0x0F1530)
	for i := range 7 {
		fir := paint.SVG("M0 -52 L11 -30 H6 L16 -12 H9 L20 6 H-20 L-9 -12 H-16 L-6 -30 H-11 Z")
		size := 0.7 + 0.2*float64(i*2%3)
		p.Fill(flip(fir.Scale(size, size).Shift(14+39*float64(i), 212)), 0x22344F)
	}
	p.Gradient(flip(paint.SVG("M0 230 H262 L284 262 L276 320 L294 372 L280 450 L298 520 L284 580 L296 640 H0 Z")), paint.Pt(0, 230), paint.Pt(0, 640), 0x514C73, 0x1B1C3A)
	p.Gradient(flip(paint.SVG("M0 520 H238 L246 566 L226 596 L236 640 H0 Z")), paint.Pt(0, 540), paint.Pt(0, 640), 0x625979, 0x37344F)
	p.Stroke(flip(paint.SVG("M258 280 L266 330 M256 460 L270 506 L262 550 M40 580 L52 606 L44 636 M116 584 L108 614 M180 576 L192 604 L184 630")), nightInk.Fade(0.35), 3)
	turf := flip(paint.SVG("M0 212 Q130 204 246 216 Q270 222 260 246 Q236 290 244 340 Q254 400 240 450 Q232 490 242 530 Q246 556 216 556 Q190 570 160 559 Q120 572 84 560 Q40 572 0 560 Z"))
	p.Fill(turf.Shift(0, 7), 0x263F48)
	p.Gradient(turf, paint.Pt(0, 210), paint.Pt(0, 560), 0x35565E, 0x416A63)
	for i := range 9 {
		p.Stroke(flip(art.Tuft(10).Shift(20+float64(i*83%200), 244+37*float64(i))), 0x55806F, 2)
	}
}

func ropeBridge(p *paint.Picture) {
	const planks, railHeight = 16, 62
	var deck, rail []paint.Point
	for i := range planks + 1 {
		x := postX + (base.Width-2*postX)*float64(i)/planks
		deck = append(deck, paint.Pt(x, deckY(x)))
		rail = append(rail, paint.Pt(x, deckY(x)-railHeight))
		if i%2 == 0 {
			p.Stroke(paint.Through(deck[i], rail[i]), rope.Darker(0.25), 2.2)
		}
	}
	p.Stroke(paint.Through(rail...), rope, 4)
	p.Stroke(paint.Through(deck...).Shift(0, 11), rope.Darker(0.3), 4)
	p.Pen = 1.5
	for i, at := range deck {
		p.Solid(paint.Box(at.X-8.5, at.Y-8, 17, 22, 3), art.Oak.Darker(0.06*float64(i*2%3)))
	}
	p.Pen = 2
	top := hook(crossing.Near)
	post := paint.Box(postX-7, top.Y-20, 14, footY-top.Y+38, 5)
	arm := paint.Box(postX-10, top.Y-11, top.X-postX+18, 8, 3)
	for _, timber := range [...]paint.Path{post, arm} {
		p.Solid(timber.And(timber.Mirror(base.Width/2)), art.Cherry)
	}
	lashing := paint.SVG("M-7 -4 H7 M-7 1 H7 M-7 6 H7").Shift(postX, footY-railHeight)
	p.Stroke(lashing.And(lashing.Mirror(base.Width/2)), rope, 3)
}

var (
	lamplight = art.Sprite(100, 100, func(p *paint.Picture) {
		p.Glow(50, 50, 50, flame.Fade(0.34))
		p.Glow(50, 50, 20, flame.Fade(0.5))
	})
	lantern = art.Sprite(60, 60, func(p *paint.Picture) {
		const iron paint.Color = 0x4A3526
		p.Glow(30, 31, 29, flame.Fade(0.8))
		p.Stroke(paint.Circle(30, 9, 5), art.Amber, 2.2)
		p.Pen = 2
		p.Outlined(paint.SVG("M21 20 Q15 32 22 44 H38 Q45 32 39 20 Z"), 0xFFEDB0, iron)
		p.Fill(paint.SVG("M30 24 Q38 36 30 41 Q22 36 30 24 Z"), 0xF59A30)
		p.Outlined(paint.SVG("M19 21 Q30 7 41 21 Z").And(paint.Box(20, 43, 20, 5, 2)), art.Cherry, iron)
	})
	hourglass = art.Sprite(34, 34, func(p *paint.Picture) {
		p.Fill(paint.SVG("M12 11 H22 L17 17 Z M10 29 Q17 19 24 29 Z"), flame)
		p.Stroke(paint.SVG("M9 4 Q9 13 15 17 Q9 21 9 30 M25 4 Q25 13 19 17 Q25 21 25 30"), art.Paper, 1.8)
		p.Stroke(paint.SVG("M7 4 H27 M7 30 H27"), art.Oak, 3.5)
	})
)
