package pykkari

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

const (
	brickRed    paint.Color = 0xC0674A
	paintColor  paint.Color = 0x2B3358
	screenColor paint.Color = 0x22333A
	steel       paint.Color = 0xCBD5DA
)

// bench is what lies under everything: the mat, the console and the listing's screen.
var bench = art.Scenery(base.Width, base.Height, func(p *paint.Picture) {
	art.Bench(p, 0x7FA3AE, 0x678C9A)
	art.Shadow(p, console.Rounded(16).And(listing.Rounded(16)), 4)
	p.Pen = 2
	p.Outlined(console.Rounded(16), 0xE4E9EA, steel.Outline())
	p.Outlined(listing.Rounded(16), screenColor, screenColor.Darker(0.4))
	p.Stroke(paint.Line(listing.X+14, listing.Y+46, listing.Right()-14, listing.Y+46), paint.White.Fade(0.18), 1.5)
})

func floorTile(color paint.Color) *paint.Picture {
	return art.Sprite(60, 60, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, 60, 60, 0), 0xC9BBA0)
		p.Fill(paint.Box(1.2, 1.2, 57.6, 57.6, 4), color)
	})
}

// brickwork is four courses, whose half bricks meet those of the next square.
func brickwork(shift int) *paint.Picture {
	shades := [...]paint.Color{
		brickRed, brickRed.Lighter(0.12), brickRed.Darker(0.1), brickRed.Mix(art.Amber, 0.16), brickRed.Darker(0.03),
	}
	return art.Sprite(60, 60, func(p *paint.Picture) {
		p.Fill(paint.Box(0, 0, 60, 60, 0), 0x7E4636)
		for course := range 4 {
			staggered := course % 2 // 1 in a course that starts and ends with half a brick
			for brick := range 2 + staggered {
				shade := shades[(2*course+3*brick+shift)%len(shades)]
				isHalf := staggered == 1 && brick != 1
				if isHalf {
					shade = shades[course]
				}
				x := 30*float64(brick) - 15*float64(staggered)
				y := 15 * float64(course)
				p.Fill(paint.Box(x+1, y+1, 28, 13, 2), shade)
			}
		}
	})
}

var (
	floorTiles = [...]*paint.Picture{floorTile(0xFBF5E6), floorTile(0xF0E6CF)}
	guideTile  = floorTile(0xDCE8DC)
	bricks     = [...]*paint.Picture{brickwork(0), brickwork(2)}
	wallShadow = art.Sprite(60, 60, func(p *paint.Picture) {
		art.Wash(p, paint.R(0, 0, 60, 14), art.Shade.Fade(0.3), art.Shade.Fade(0))
	})

	// target outlines the square that is to be painted.
	target = art.Sprite(60, 60, func(p *paint.Picture) {
		for quarter := range 4 {
			p.Stroke(paint.SVG("M7 15 V7 H15 M25 7 H35").Turn(90*float64(quarter), 30, 30), paintColor, 3)
		}
		p.Fill(drop.Shift(30, 30), paintColor.Fade(0.8))
	})
	drop = paint.SVG("M0 -13 C4 -6 9 -2 9 4 C9 15 -9 15 -9 4 C-9 -2 -4 -6 0 -13 Z")

	// coat is a painted square, with the marks of the brush.
	coat = art.Sprite(60, 60, func(p *paint.Picture) {
		p.Fill(paint.Box(0.5, 0.5, 59, 59, 4), paintColor)
		p.Stroke(paint.SVG("M6 7 H38 M22 16 H54 M6 30 H30 M30 43 H54 M7 53 H44"), paintColor.Lighter(0.14), 2.5)
	})

	pointer = art.Sprite(12, 14, func(p *paint.Picture) { p.Fill(paint.Polygon(1, 1, 11, 7, 1, 13), art.Ink) })
)

var commandIcons = [...]*paint.Picture{
	step: art.Sprite(48, 48, func(p *paint.Picture) {
		p.Stroke(paint.SVG("M24 41 V8 M12 20 L24 8 L36 20"), art.Oak.Outline(), 6.5)
	}),
	turnRight: art.Sprite(48, 48, func(p *paint.Picture) {
		p.Stroke(paint.SVG("M11 41 V31 Q11 18 24 18 H39 M29 8 L39 18 L29 28"), art.Oak.Outline(), 6.5)
	}),
	paintFloor: brush,
}
