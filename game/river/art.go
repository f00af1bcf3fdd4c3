package river

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

// valley is the river between its two banks, under hills.
var valley = art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
	const sand, foam paint.Color = 0xEBDAA9, 0xE3F4F2
	art.Wash(p, paint.R(0, 0, base.Width, 150), 0xC5E4EC, 0xF6F1D8)
	p.Fill(paint.Circle(648, 50, 30), 0xFFF6CF)
	p.Fill(art.Cloud(150, 56, 104).And(art.Cloud(450, 42, 72), art.Cloud(690, 76, 84)), 0xFDFCF4)
	p.Fill(paint.SVG("M0 104 C60 60 110 66 170 96 S270 50 340 62 S440 116 520 86 S680 80 760 104 V160 H0 Z"), 0xB4D3C0)
	p.Fill(paint.SVG("M0 128 C120 96 220 132 360 122 S620 100 760 126 V180 H0 Z"), 0xA6CB98)
	p.Fill(paint.SVG("M0 160 C160 140 300 158 420 152 S660 144 760 158 V260 H0 Z"), 0xC0DB96)
	for _, tree := range [...]paint.Rect{{X: -22, Y: 56, W: 116, H: 116}, {X: 70, Y: 92, W: 66, H: 66}, {X: 676, Y: 66, W: 104, H: 104}} {
		p.Fill(paint.Box(tree.Center().X-tree.W/22, tree.Center().Y, tree.W/11, tree.H*0.44, 3), 0xA08A62)
		p.Fill(art.Cloud(tree.Center().X, tree.Y+tree.H*0.7, tree.W*0.9).And(paint.Circle(tree.Center().X, tree.Y+tree.H*0.36, tree.W*0.28)), 0x82B57E)
	}
	art.Tufts(p, paint.R(10, 180, 740, 36), 16, 9, 0xA2C47C)

	farShore := paint.SVG("M-10 240 C90 228 170 250 290 242 S520 230 610 242 S720 246 770 238")
	p.Stroke(farShore.Shift(0, -2), sand, 22)
	p.Gradient(paint.SVG("M-10 246 C90 234 170 256 290 248 S520 236 610 248 S720 252 770 244 V540 H-10 Z"), paint.Pt(0, 240), paint.Pt(0, 510), 0x8CCBD6, 0x56A3C4)
	p.Stroke(farShore.Shift(0, 7), foam, 3.5)
	random := art.NewChance(5)
	for i := range 24 {
		x, y := 190*float64(i%4)+random.Between(0, 140), 276+36*float64(i/4)+random.Between(-8, 8)
		p.Stroke(paint.SVG("M0 0 q8 6 16 0 q8 6 16 0").Scale(y/380, y/380).Shift(x, y), foam.Fade(0.5), 2.4)
	}
	lily(p, 52, 300)
	lily(p, 92, 322)
	lily(p, 590, 462)

	const nearShore = "M-10 500 C100 488 200 512 330 506 S540 490 640 500 S730 508 770 498"
	p.Stroke(paint.SVG(nearShore), foam, 8)
	p.Fill(paint.SVG(nearShore+" V650 H-10 Z"), sand)
	p.Gradient(paint.SVG(nearShore+" V650 H-10 Z").Shift(0, 24), paint.Pt(0, 520), paint.Pt(0, 640), 0xBDDA90, 0xA3CA7C)
	art.Tufts(p, paint.R(10, 550, 740, 84), 26, 11, 0x8AB666)
	for i := range 14 {
		x, y := random.Between(10, 750), random.Between(546, 630)
		p.Fill(paint.Star(x, y, 5, 3, 5), [...]paint.Color{art.Paper, 0xF7DF8A}[i%2])
	}
	reeds(p, 26, 520)
	reeds(p, 728, 522)
})

func lily(p *paint.Picture, x, y float64) {
	p.Fill(paint.SVG("M0 0 L17 -4 C8 -11 -19 -9 -19 0 C-19 10 14 11 19 2 Z").Shift(x, y), 0x6FB389)
	p.Fill(paint.SVG("M-6 -1 Q-14 -4 -14 -10 L-9 -8 L-6 -15 L-3 -8 L2 -10 Q2 -4 -6 -1 Z").Shift(x, y), 0xF8DCE2)
}

func reeds(p *paint.Picture, x, y float64) {
	p.Stroke(paint.SVG("M0 0 V-62 M-6 0 Q-8 -30 -14 -46 M6 0 Q8 -30 15 -52 M-10 0 Q-14 -18 -25 -26 M10 0 Q15 -16 26 -24").Shift(x, y), 0x5F9A5C, 3)
	p.Stroke(paint.SVG("M0 -56 V-72 M-13 -43 L-18 -56 M14 -49 L18 -62").Shift(x, y), 0x94683F, 7)
}

// A boat's pictures are boatHeight high, and it floats at the waterline.
const (
	boatHeight = 100
	waterline  = 76
)

// boat is in two parts, for its passengers to sit between.
type boat struct{ inside, hull *paint.Picture }

func rowingBoat(seats int) boat {
	w := seatWidth*float64(seats) + 110
	inside := art.Sprite(w, boatHeight, func(p *paint.Picture) {
		p.Fill(paint.Ellipse(w/2, waterline+4, w/2-14, 14), paint.Color(0x2F7BA3).Fade(0.45))
		p.Solid(paint.SVG("M0 22 Q0.5 8 1 22 Q0.5 90 0 22 Z").Scale(w-36, 1).Shift(18, 0), art.Walnut)
		for seat := range seats {
			p.Solid(paint.Box(55+seatWidth*(float64(seat)+0.5)-19, 27, 38, 22, 4), art.Oak)
		}
	})
	hull := art.Sprite(w, boatHeight, func(p *paint.Picture) {
		across := func(data string) paint.Path { return paint.SVG(data).Scale(w-24, 1).Shift(12, 0) }
		const rim = "M0 18 C0.1 46 0.25 42 0.5 42 C0.75 42 0.9 46 1 18"
		body := across(rim + " C0.98 60 0.93 80 0.82 81 H0.18 C0.07 80 0.02 60 0 18 Z")
		p.Fill(body, art.Cherry)
		p.Inside(body, func() {
			p.Stroke(across(rim).Shift(0, 9), art.Paper, 8)
			p.Stroke(across(rim).Shift(0, 26), art.Cherry.Darker(0.25), 2)
		})
		p.Outlined(body, paint.Clear, art.Cherry.Outline())
		p.Stroke(across(rim), art.Cherry.Outline(), 10)
		p.Stroke(across(rim), art.Oak, 5.5)
		p.Stroke(across("M0.06 80 Q0.12 88 0.2 83 Q0.3 89 0.4 83 Q0.5 89 0.6 83 Q0.7 89 0.8 83 Q0.88 88 0.94 80"), 0xE3F4F2, 3.5)
		p.Pen = 2
		p.Solid(paint.SVG("M-2.5 -16 H2.5 V28 Q8 32 7 56 H-7 Q-8 32 -2.5 28 Z").Turn(42, 0, 0).Shift(w/2, 46), art.Maple)
	})
	return boat{inside, hull}
}
