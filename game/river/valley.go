package river

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

const (
	sand paint.Color = 0xEBDAA9
	foam paint.Color = 0xE3F4F2
)

// valley is the river between its two banks, under hills.
var valley = art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
	random := art.NewChance(5)
	paintSky(p)
	paintFarBank(p)
	paintWater(p, random)
	paintNearBank(p, random)
})

func paintSky(p *paint.Picture) {
	art.Wash(p, paint.R(0, 0, base.Width, 150), 0xC5E4EC, 0xF6F1D8)
	sun := paint.Circle(648, 50, 30)
	clouds := art.Cloud(150, 56, 104).And(art.Cloud(450, 42, 72), art.Cloud(690, 76, 84))
	p.Fill(sun, 0xFFF6CF)
	p.Fill(clouds, 0xFDFCF4)
}

func paintFarBank(p *paint.Picture) {
	farHills := paint.SVG("M0 104 C60 60 110 66 170 96 S270 50 340 62 S440 116 520 86 S680 80 760 104 V160 H0 Z")
	nearHills := paint.SVG("M0 128 C120 96 220 132 360 122 S620 100 760 126 V180 H0 Z")
	meadow := paint.SVG("M0 160 C160 140 300 158 420 152 S660 144 760 158 V260 H0 Z")
	p.Fill(farHills, 0xB4D3C0)
	p.Fill(nearHills, 0xA6CB98)
	p.Fill(meadow, 0xC0DB96)
	paintTree(p, paint.R(-22, 56, 116, 116))
	paintTree(p, paint.R(70, 92, 66, 66))
	paintTree(p, paint.R(676, 66, 104, 104))
	art.Tufts(p, paint.R(10, 180, 740, 36), 16, 9, 0xA2C47C)
}

func paintTree(p *paint.Picture, area paint.Rect) {
	centre := area.Center()
	trunk := paint.Box(centre.X-area.W/22, centre.Y, area.W/11, area.H*0.44, 3)
	boughs := art.Cloud(centre.X, area.Y+area.H*0.7, area.W*0.9)
	top := paint.Circle(centre.X, area.Y+area.H*0.36, area.W*0.28)
	p.Fill(trunk, 0xA08A62)
	p.Fill(boughs.And(top), 0x82B57E)
}

func paintWater(p *paint.Picture, random art.Chance) {
	farShore := paint.SVG("M-10 240 C90 228 170 250 290 242 S520 230 610 242 S720 246 770 238")
	water := paint.SVG("M-10 246 C90 234 170 256 290 248 S520 236 610 248 S720 252 770 244 V540 H-10 Z")
	p.Stroke(farShore.Shift(0, -2), sand, 22)
	p.Gradient(water, paint.Pt(0, 240), paint.Pt(0, 510), 0x8CCBD6, 0x56A3C4)
	p.Stroke(farShore.Shift(0, 7), foam, 3.5)

	ripple := paint.SVG("M0 0 q8 6 16 0 q8 6 16 0")
	for row := range 6 {
		for column := range 4 {
			x := 190*float64(column) + random.Between(0, 140)
			y := 276 + 36*float64(row) + random.Between(-8, 8)
			size := y / 380 // nearer ripples are larger
			p.Stroke(ripple.Scale(size, size).Shift(x, y), foam.Fade(0.5), 2.4)
		}
	}
	paintLily(p, 52, 300)
	paintLily(p, 92, 322)
	paintLily(p, 590, 462)
}

func paintNearBank(p *paint.Picture, random art.Chance) {
	const shore = "M-10 500 C100 488 200 512 330 506 S540 490 640 500 S730 508 770 498"
	bank := paint.SVG(shore + " V650 H-10 Z")
	grass := bank.Shift(0, 24)
	p.Stroke(paint.SVG(shore), foam, 8)
	p.Fill(bank, sand)
	p.Gradient(grass, paint.Pt(0, 520), paint.Pt(0, 640), 0xBDDA90, 0xA3CA7C)
	art.Tufts(p, paint.R(10, 550, 740, 84), 26, 11, 0x8AB666)

	flowerColors := [...]paint.Color{art.Paper, 0xF7DF8A}
	for flower := range 14 {
		x := random.Between(10, 750)
		y := random.Between(546, 630)
		p.Fill(paint.Star(x, y, 5, 3, 5), flowerColors[flower%2])
	}
	paintReeds(p, 26, 520)
	paintReeds(p, 728, 522)
}

func paintLily(p *paint.Picture, x, y float64) {
	leaf := paint.SVG("M0 0 L17 -4 C8 -11 -19 -9 -19 0 C-19 10 14 11 19 2 Z")
	flower := paint.SVG("M-6 -1 Q-14 -4 -14 -10 L-9 -8 L-6 -15 L-3 -8 L2 -10 Q2 -4 -6 -1 Z")
	p.Fill(leaf.Shift(x, y), 0x6FB389)
	p.Fill(flower.Shift(x, y), 0xF8DCE2)
}

func paintReeds(p *paint.Picture, x, y float64) {
	stalks := paint.SVG("M0 0 V-62 M-6 0 Q-8 -30 -14 -46 M6 0 Q8 -30 15 -52 " +
		"M-10 0 Q-14 -18 -25 -26 M10 0 Q15 -16 26 -24")
	heads := paint.SVG("M0 -56 V-72 M-13 -43 L-18 -56 M14 -49 L18 -62")
	p.Stroke(stalks.Shift(x, y), 0x5F9A5C, 3)
	p.Stroke(heads.Shift(x, y), 0x94683F, 7)
}
