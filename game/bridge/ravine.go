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

// The bridge hangs between two posts.
const (
	postX      = 226 // how far each post is from the edge of the stage
	footY      = 404 // where the deck meets a post
	sag        = 28  // how much lower the deck's middle hangs
	railHeight = 62
)

// deckY is the height of the sagging deck.
func deckY(x float64) float64 {
	fromMiddle := (x - base.Width/2) / (base.Width/2 - postX)
	return footY + sag*(1-fromMiddle*fromMiddle)
}

// hook is where the lantern hangs on a side.
func hook(side crossing.Side) paint.Point {
	const armLength, height = 30, 262
	if side == crossing.Near {
		return paint.Pt(postX+armLength, height)
	}
	return paint.Pt(base.Width-postX-armLength, height)
}

// night is two cliffs and the bridge between them, under the moon.
var night = art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
	paintSky(p)
	paintMountains(p)
	paintDepths(p)
	paintCliff(p, asItIs)
	paintCliff(p, mirrored)
	mist := art.Cloud(338, 500, 96).And(art.Cloud(428, 352, 70), art.Cloud(440, 626, 120))
	p.Fill(mist, paint.Color(0xB9C4EA).Fade(0.13))
	paintDeck(p)
	paintPosts(p)
})

func asItIs(path paint.Path) paint.Path { return path }

// mirrored takes a path to the other side of the ravine.
func mirrored(path paint.Path) paint.Path { return path.Mirror(base.Width / 2) }

func paintSky(p *paint.Picture) {
	art.Wash(p, paint.R(0, 0, base.Width, 300), 0x161E42, 0x4A5590)
	art.Stars(p, paint.R(0, 0, base.Width, 170), 60)
	moon := paint.Circle(628, 78, 36)
	craters := paint.Circle(616, 68, 7).And(paint.Circle(640, 90, 9), paint.Circle(641, 63, 4))
	p.Glow(628, 78, 96, art.Paper.Fade(0.26))
	p.Fill(moon, 0xF6F0D6)
	p.Fill(craters, 0xE2DBBE)
}

func paintMountains(p *paint.Picture) {
	peaks := paint.SVG("M0 170 L70 112 L130 160 L200 104 L290 190 L350 150 L410 196 " +
		"L490 120 L570 180 L660 138 L760 190 V320 H0 Z")
	snow := paint.SVG("M200 104 L226 129 L208 124 L198 136 L190 123 L176 123 Z " +
		"M490 120 L516 140 L498 138 L488 148 L482 137 L470 139 Z")
	p.Fill(peaks, 0x39447A)
	p.Fill(snow, 0x7480B4)
}

func paintDepths(p *paint.Picture) {
	art.Wash(p, paint.R(200, 250, 360, 390), 0x4A5590, 0x0C1128)
	stream := paint.SVG("M380 300 C360 380 410 420 376 490 S400 590 372 650")
	p.Stroke(stream, paint.Color(0x7FA6D6).Fade(0.3), 9)
}

// paintCliff paints one side of the ravine. Its paths are those of the left side, and go through place.
func paintCliff(p *paint.Picture, place func(paint.Path) paint.Path) {
	farRock := paint.SVG("M0 200 L250 196 L318 214 L334 270 L350 300 L346 380 L362 450 L350 640 H0 Z")
	p.Gradient(place(farRock), paint.Pt(0, 200), paint.Pt(0, 600), 0x2F3968, 0x0F1530)

	fir := paint.SVG("M0 -52 L11 -30 H6 L16 -12 H9 L20 6 H-20 L-9 -12 H-16 L-6 -30 H-11 Z")
	for i := range 7 {
		size := 0.7 + 0.2*float64(i*2%3)
		p.Fill(place(fir.Scale(size, size).Shift(14+39*float64(i), 212)), 0x22344F)
	}

	nearRock := paint.SVG("M0 230 H262 L284 262 L276 320 L294 372 L280 450 L298 520 L284 580 L296 640 H0 Z")
	frontFace := paint.SVG("M0 520 H238 L246 566 L226 596 L236 640 H0 Z")
	cracks := paint.SVG("M258 280 L266 330 M256 460 L270 506 L262 550 M40 580 L52 606 L44 636 " +
		"M116 584 L108 614 M180 576 L192 604 L184 630")
	p.Gradient(place(nearRock), paint.Pt(0, 230), paint.Pt(0, 640), 0x514C73, 0x1B1C3A)
	p.Gradient(place(frontFace), paint.Pt(0, 540), paint.Pt(0, 640), 0x625979, 0x37344F)
	p.Stroke(place(cracks), nightInk.Fade(0.35), 3)

	turf := paint.SVG("M0 212 Q130 204 246 216 Q270 222 260 246 Q236 290 244 340 Q254 400 240 450 " +
		"Q232 490 242 530 Q246 556 216 556 Q190 570 160 559 Q120 572 84 560 Q40 572 0 560 Z")
	p.Fill(place(turf).Shift(0, 7), 0x263F48)
	p.Gradient(place(turf), paint.Pt(0, 210), paint.Pt(0, 560), 0x35565E, 0x416A63)
	for i := range 9 {
		tuft := art.Tuft(10).Shift(20+float64(i*83%200), 244+37*float64(i))
		p.Stroke(place(tuft), 0x55806F, 2)
	}
}

// paintDeck paints the planks, and the ropes that bear them.
func paintDeck(p *paint.Picture) {
	const planks = 16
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
		plank := paint.Box(at.X-8.5, at.Y-8, 17, 22, 3)
		p.Solid(plank, art.Oak.Darker(0.06*float64(i*2%3)))
	}
}

// paintPosts paints the post at each end of the bridge, with an arm for the lantern.
func paintPosts(p *paint.Picture) {
	top := hook(crossing.Near)
	post := paint.Box(postX-7, top.Y-20, 14, footY-top.Y+38, 5)
	arm := paint.Box(postX-10, top.Y-11, top.X-postX+18, 8, 3)
	lashing := paint.SVG("M-7 -4 H7 M-7 1 H7 M-7 6 H7").Shift(postX, footY-railHeight)
	p.Pen = 2
	p.Solid(post.And(mirrored(post)), art.Cherry)
	p.Solid(arm.And(mirrored(arm)), art.Cherry)
	p.Stroke(lashing.And(mirrored(lashing)), rope, 3)
}
