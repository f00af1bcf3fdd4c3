package hanoi

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

// Heights on the stage, from the top down.
const (
	standY  = 100
	liftY   = 104
	rodTopY = 160
	floorY  = 486
	plaqueY = 520
)

func rodX(r rod) float64 { return base.Width/2 + 228*float64(r-1) }

func rodArea(r rod) paint.Rect { return paint.R(rodX(r)-113, 56, 226, 512) }

func discSize(disc, discs int) (w, h float64) {
	return 84 + 134*float64(disc)/float64(discs-1), min(54, 300/float64(discs))
}

func discArea(p position, disc int) paint.Rect {
	w, h := discSize(disc, p.discs)
	below := 0.0
	for _, other := range p.rods[disc+1 : p.discs] {
		if other == p.rods[disc] {
			below++
		}
	}
	return paint.Around(paint.Pt(rodX(p.rods[disc]), floorY-h*(below+0.5)), w, h)
}

func discPicture(disc, discs int) *paint.Picture {
	w, h := discSize(disc, discs)
	color := art.Hues[disc*(min(len(art.Hues), discs+2)-1)/(discs-1)]
	return art.Sprite(w, h, func(p *paint.Picture) {
		body := paint.Box(1.5, 1.5, w-3, h-2.5, h*0.46)
		p.Fill(body, color)
		p.Inside(body, func() { p.Fill(paint.Box(0, h*0.68, w, h, 0), color.Darker(0.12)) })
		p.Outlined(body, paint.Clear, color.Outline())
	})
}

// lastPip marks the disc that moved last.
var lastPip = art.Pip(art.Paper)

// room is a paper screen with distant hills and a pagoda, over a table.
var room = art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
	art.Wash(p, paint.R(0, 0, base.Width, 540), 0xF9E9CC, 0xF3D3A6)
	p.Fill(paint.Circle(620, 168, 74), 0xFCF4E0)
	p.Fill(art.Cloud(180, 150, 170).And(art.Cloud(560, 238, 120)), 0xFDF4E2)
	p.Fill(paint.SVG("M0 380 C50 300 80 262 120 268 S190 380 250 372 S330 250 400 290 S470 390 540 350 S640 280 760 372 V540 H0 Z"), 0xE8CBA2)
	for tier := range 4 {
		w := 46 - 8*float64(tier)
		y := 418 - 34*float64(tier)
		p.Fill(paint.Box(494-w*0.55, y-8, w*1.1, 34, 0), 0xD8B78C)
		p.Fill(paint.SVG("M-1.1 -4 Q-0.9 4 -0.6 4 H0.6 Q0.9 4 1.1 -4 Q0.5 -4 0 -22 Q-0.5 -4 -1.1 -4 Z").Scale(w, 1).Shift(494, y), 0xCBA77B)
	}
	p.Fill(paint.SVG("M0 440 C90 400 170 420 260 446 S420 420 520 436 S680 410 760 430 V540 H0 Z"), 0xD9BF93)
	art.Wood(p, paint.R(-10, 528, base.Width+20, 122), 0, 0x9A6A45)
})

var standArea = paint.R(0, standY, base.Width, 490)

// stand is the base with its three rods, and the flag that marks the goal.
var stand = art.Sprite(standArea.W, standArea.H, func(p *paint.Picture) {
	const floor, top, plaque = floorY - standY, rodTopY - standY, plaqueY - standY
	art.Shadow(p, paint.Box(26, floor+30, 708, 48, 14), 6)
	x := rodX(goal)
	p.Stroke(paint.Line(x, top, x, top-52), art.Walnut, 4)
	p.Solid(paint.SVG("M2 -52 C20 -58 34 -42 62 -46 L50 -32 L62 -18 C36 -14 20 -30 2 -24 Z").Shift(x, top), art.Red)
	p.Fill(paint.Star(x+25, top-37, 9, 4, 5), art.Paper)
	for r := range rodCount {
		p.Solid(paint.Box(rodX(r)-10, top, 20, floor-top+12, 10), art.Oak)
		p.Stroke(paint.Line(rodX(r)-3, top+12, rodX(r)-3, floor-8), art.Maple, 3)
	}
	art.Wood(p, paint.R(24, floor, 712, 70), 14, art.Oak)
	for r := range rodCount {
		if r == goal {
			p.Solid(paint.Star(rodX(r), plaque, 31, 25, 12), art.Amber)
		} else {
			p.Solid(paint.Circle(rodX(r), plaque, 22), art.Maple)
		}
	}
})
