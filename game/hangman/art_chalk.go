package hangman

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	greenChalk paint.Color = 0xA9D9A0
	blueChalk  paint.Color = 0xA6D3EE
)

// scrawl draws a line as chalk does: in strands that do not quite agree, with dust round them.
func scrawl(p *paint.Picture, path paint.Path, color paint.Color, width float64) {
	p.Stroke(path, color.Fade(0.12), width*1.9)
	random := art.NewChance(uint64(width))
	for range 4 {
		strand := path.Turn(random.Between(-0.3, 0.3), 150, 200).Shift(random.Between(-0.3, 0.3)*width, random.Between(-0.3, 0.3)*width)
		p.Stroke(strand, color.Fade(0.72), width*0.5)
	}
}

// hatch shades a shape with slanting strokes.
func hatch(p *paint.Picture, shape paint.Path, within paint.Rect, color paint.Color) {
	var strokes paint.Path
	for y := within.Y; y < within.Bottom()+within.W; y += 9 {
		strokes = strokes.And(paint.Line(within.X, y, within.Right(), y-within.W))
	}
	p.Inside(shape, func() { p.Stroke(strokes, color.Fade(0.5), 2.4) })
}

// drawGallows draws the timbers and the bird on them, in the figure's frame.
func drawGallows(p *paint.Picture) {
	timbers := paint.SVG("M44 346 Q41 190 44 28 Q130 30 216 27 V45 Q140 47 64 46 Q62 200 65 346 Z M64 92 L110 47 H130 L64 112 Z")
	hatch(p, timbers, paint.R(40, 24, 180, 326), yellowChalk)
	scrawl(p, timbers, yellowChalk, 3.5)
	scrawl(p, paint.SVG("M44 306 L18 347 M65 306 L92 346"), yellowChalk, 5)
	scrawl(p, paint.SVG("M70 12 L84 16 C86 30 108 30 108 14 C108 3 95 2 95 12 Q90 18 84 16 M108 9 L116 11 L108 14 M102 10 v0.5"), blueChalk, 2.6)
}

// drawLandscape draws grass, a flower and a cloud round the gallows.
func drawLandscape(p *paint.Picture) {
	scrawl(p, paint.SVG("M40 392 Q110 380 180 387 Q250 394 318 385"), greenChalk, 4)
	art.Tufts(p, paint.R(50, 408, 260, 12), 9, 12, greenChalk.Fade(0.7))
	scrawl(p, paint.SVG("M296 386 Q293 366 297 348 M295 372 Q284 370 282 360"), greenChalk, 3)
	for petal := range 5 {
		at := paint.Pt(297, 338).Add(paint.Polar(8, 72*float64(petal)-90))
		p.Stroke(paint.Circle(at.X, at.Y, 4.5), pinkChalk.Fade(0.85), 2.4)
	}
	cloud := art.Cloud(286, 126, 62)
	hatch(p, cloud, paint.R(250, 96, 72, 32), blueChalk.Fade(0.6))
	scrawl(p, cloud, blueChalk.Fade(0.7), 2.6)
}
