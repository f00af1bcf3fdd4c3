package hanoi

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

// Heights on the stage, from the top down.
const (
	standY  = 100 // the top of the stand's picture
	liftY   = 104 // the middle of a lifted disc
	rodTopY = 160
	floorY  = 486 // what the lowest discs lie on
	plaqueY = 520 // the middle of a rod's number
)

// Sizes on the stage.
const (
	rodSpacing    = 228
	rodAreaRadius = 18
	narrowestDisc = 84
	widestDisc    = 218
	thickestDisc  = 54
	tallestPile   = 300
	pipSide       = 16
	badgeSide     = 25 // behind a disc's number
	markMargin    = 14 // round a rod's number, when the coach marks it
)

// rodX is how far from the left a rod stands.
func rodX(r rod) float64 {
	const middleRod = 1
	return base.Width/2 + rodSpacing*float64(r-middleRod)
}

// rodArea is where a click means a rod: its whole third of the stand, and the air above.
func rodArea(r rod) paint.Rect {
	const width = rodSpacing - 2
	return paint.R(rodX(r)-width/2, 56, width, 512)
}

// aboveRod is where a disc waits that has been lifted off a rod.
func aboveRod(r rod) paint.Point { return paint.Pt(rodX(r), liftY) }

// plaqueArea is where a rod's number is written.
func plaqueArea(r rod) paint.Rect { return paint.Around(paint.Pt(rodX(r), plaqueY), 40, 40) }

// discSize grades the discs evenly in width, and makes them thin enough for all to fit on one rod.
func discSize(d, count disc) (width, height float64) {
	width = narrowestDisc + (widestDisc-narrowestDisc)*float64(d)/float64(count-1)
	height = min(thickestDisc, tallestPile/float64(count))
	return width, height
}

// discArea is where a disc lies in its pile.
func discArea(p *position, d disc) paint.Rect {
	below := 0.0
	for larger := d + 1; larger < p.discCount; larger++ {
		if p.rodOf[larger] == p.rodOf[d] {
			below++
		}
	}
	width, height := discSize(d, p.discCount)
	middle := paint.Pt(rodX(p.rodOf[d]), floorY-height*(below+0.5))
	return paint.Around(middle, width, height)
}

// discColor spreads the discs along the rainbow. A small pile uses only the start of it.
func discColor(d, count disc) paint.Color {
	hues := min(len(art.Hues), int(count)+2)
	return art.Hues[int(d)*(hues-1)/int(count-1)]
}

// discPicture is a disc seen from the side, darker along its lower edge.
func discPicture(d, count disc) *paint.Picture {
	width, height := discSize(d, count)
	color := discColor(d, count)
	return art.Sprite(width, height, func(p *paint.Picture) {
		body := paint.Box(1.5, 1.5, width-3, height-2.5, height*0.46)
		underside := paint.Box(0, height*0.68, width, height, 0)
		p.Fill(body, color)
		p.Inside(body, func() { p.Fill(underside, color.Darker(0.12)) })
		p.Outlined(body, paint.Clear, color.Outline())
	})
}

// lastPip marks the disc that moved last.
var lastPip = art.Pip(art.Paper)

// room is the backdrop: a paper screen painted with hills and a pagoda, behind a table.
var room = art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
	screen := paint.R(0, 0, base.Width, 540)
	sun := paint.Circle(620, 168, 74)
	clouds := art.Cloud(180, 150, 170).And(art.Cloud(560, 238, 120))
	farHills := paint.SVG("M0 380 C50 300 80 262 120 268 S190 380 250 372 S330 250 400 290 " +
		"S470 390 540 350 S640 280 760 372 V540 H0 Z")
	nearHills := paint.SVG("M0 440 C90 400 170 420 260 446 S420 420 520 436 S680 410 760 430 V540 H0 Z")
	table := paint.R(-10, 528, base.Width+20, 122)

	art.Wash(p, screen, 0xF9E9CC, 0xF3D3A6)
	p.Fill(sun, 0xFCF4E0)
	p.Fill(clouds, 0xFDF4E2)
	p.Fill(farHills, 0xE8CBA2)
	paintPagoda(p, 494, 418)
	p.Fill(nearHills, 0xD9BF93)
	art.Wood(p, table, 0, 0x9A6A45)
})

// paintPagoda paints storeys that narrow toward the top. The lowest roof is centred on x, y.
func paintPagoda(p *paint.Picture, x, y float64) {
	const (
		storeys      = 4
		storeyHeight = 34
	)
	roof := paint.SVG("M-1.1 -4 Q-0.9 4 -0.6 4 H0.6 Q0.9 4 1.1 -4 Q0.5 -4 0 -22 Q-0.5 -4 -1.1 -4 Z")
	for storey := range storeys {
		width := 46 - 8*float64(storey)
		roofY := y - storeyHeight*float64(storey)
		walls := paint.Box(x-width*0.55, roofY-8, width*1.1, storeyHeight, 0)
		p.Fill(walls, 0xD8B78C)
		p.Fill(roof.Scale(width, 1).Shift(x, roofY), 0xCBA77B)
	}
}

// standArea is where the stand's picture goes on the stage.
var standArea = paint.R(0, standY, base.Width, 490)

// stand is the plank with its three rods, and the flag that marks the goal.
var stand = art.Sprite(standArea.W, standArea.H, func(p *paint.Picture) {
	const ( // heights within this picture
		rodTop = rodTopY - standY
		floor  = floorY - standY
		plaque = plaqueY - standY
	)
	art.Shadow(p, paint.Box(26, floor+30, 708, 48, 14), 6)
	paintFlag(p, rodX(goalRod), rodTop)
	for r := range rodCount {
		pole := paint.Box(rodX(r)-10, rodTop, 20, floor-rodTop+12, 10)
		highlight := paint.Line(rodX(r)-3, rodTop+12, rodX(r)-3, floor-8)
		p.Solid(pole, art.Oak)
		p.Stroke(highlight, art.Maple, 3)
	}
	plank := paint.R(24, floor, 712, 70)
	art.Wood(p, plank, 14, art.Oak)
	for r := range rodCount {
		if r == goalRod {
			p.Solid(paint.Star(rodX(r), plaque, 31, 25, 12), art.Amber)
		} else {
			p.Solid(paint.Circle(rodX(r), plaque, 22), art.Maple)
		}
	}
})

// paintFlag paints a pennant with a star, whose staff stands on x, y.
func paintFlag(p *paint.Picture, x, y float64) {
	staff := paint.Line(x, y, x, y-52)
	pennant := paint.SVG("M2 -52 C20 -58 34 -42 62 -46 L50 -32 L62 -18 C36 -14 20 -30 2 -24 Z")
	p.Stroke(staff, art.Walnut, 4)
	p.Solid(pennant.Shift(x, y), art.Red)
	p.Fill(paint.Star(x+25, y-37, 9, 4, 5), art.Paper)
}
