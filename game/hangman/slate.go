package hangman

import (
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

const slateGreen paint.Color = 0x2C433E

// The parts of the stage.
var (
	slateArea        = paint.R(22, 22, base.Width-44, 410)
	figureArea       = paint.R(40, 40, 280, 376)
	clueArea         = paint.R(326, 46, 394, 40)
	longClueArea     = paint.R(326, 28, 394, 76)
	wordArea         = paint.R(326, 96, 394, 210)
	historyLabelArea = paint.R(334, 308, 382, 24)
	historyArea      = paint.R(330, 330, 386, 84)
	keyboardArea     = paint.R(22, 458, base.Width-44, 168)
)

// schoolSlate is all that does not change: the slate in its frame, and the ledge with its chalks.
var schoolSlate = art.Sprite(base.Width, base.Height, func(p *paint.Picture) {
	art.Wood(p, paint.R(1, 1, base.Width-2, base.Height-2), art.Corner, art.Cherry)
	slate := slateArea.Rounded(10)
	smears := paint.SVG("M400 120 C480 60 560 150 660 80 M380 280 C470 330 600 230 670 300")
	p.Gradient(slate, slateArea.At(0, 0), slateArea.At(1, 1), slateGreen.Lighter(0.05), slateGreen.Darker(0.12))
	p.Stroke(smears, chalk.Fade(0.025), 56)
	paintLandscape(p)
	p.Stroke(slate, art.Walnut.Darker(0.4), 3)
	paintLedge(p)
})

// paintLandscape paints grass, a flower and a cloud round the gallows.
func paintLandscape(p *paint.Picture) {
	ground := paint.SVG("M40 392 Q110 380 180 387 Q250 394 318 385")
	scrawl(p, ground, greenChalk, 4)
	art.Tufts(p, paint.R(50, 408, 260, 12), 9, 12, greenChalk.Fade(0.7))

	stem := paint.SVG("M296 386 Q293 366 297 348 M295 372 Q284 370 282 360")
	scrawl(p, stem, greenChalk, 3)
	for petal := range 5 {
		at := paint.Pt(297, 338).Add(paint.Polar(8, 72*float64(petal)-90))
		p.Stroke(paint.Circle(at.X, at.Y, 4.5), pinkChalk.Fade(0.85), 2.4)
	}

	cloud := art.Cloud(286, 126, 62)
	hatch(p, cloud, paint.R(250, 96, 72, 32), blueChalk.Fade(0.6))
	scrawl(p, cloud, blueChalk.Fade(0.7), 2.6)
}

func paintLedge(p *paint.Picture) {
	p.Solid(paint.Box(12, 430, base.Width-24, 16, 6), art.Oak)
	p.Pen = 1.5
	p.Solid(paint.Box(600, 419, 58, 11, 4), chalk)
	p.Solid(paint.Box(668, 419, 34, 11, 4), yellowChalk)
	p.Solid(paint.Box(566, 419, 24, 11, 4), pinkChalk)
}
