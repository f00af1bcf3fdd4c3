package ferry

import (
	"parlour/game/internal/art"
	"parlour/game/internal/crossing"
	"parlour/widget/paint"
)

// A figure is drawn in a frame of this size, standing on the middle of its lower edge.
const (
	FigureWidth  = 80
	FigureHeight = 128
)

// Skin is the same few tones for every kind of figure, so that no kind has a colour of its own.
func Skin(number int) paint.Color {
	return skinTones[number%len(skinTones)]
}

var skinTones = [crossing.MaxOfKind]paint.Color{0xF7D2B0, 0xEDBB90, 0xFADCC3, 0xE2AB7E, 0xF3C7A2}

// Face paints a round head about x, y, with eyes, cheeks and a nose. The mouth is the caller's.
func Face(p *paint.Picture, x, y float64, skin paint.Color) {
	line := skin.Mix(art.Walnut, 0.85)
	ears := paint.Circle(x-16.5, y+2, 3.6).And(paint.Circle(x+16.5, y+2, 3.6))
	p.Outlined(ears, skin, line)
	p.Outlined(paint.Ellipse(x, y, 16.5, 16), skin, line)
	for _, side := range [...]float64{-1, 1} {
		cheek := paint.Ellipse(x+10*side, y+5.5, 3.6, 2.6)
		eye := paint.Ellipse(x+6.4*side, y, 2.1, 2.7)
		glint := paint.Circle(x+6.4*side+0.7, y-1, 0.8)
		p.Fill(cheek, art.Red.Fade(0.3))
		p.Fill(eye, art.Ink)
		p.Fill(glint, paint.White)
	}
	nose := paint.Ellipse(x, y+4, 2.6, 2)
	p.Fill(nose, skin.Mix(art.Red, 0.35))
}

// Smile paints a closed, contented mouth on a Face about x, y.
func Smile(p *paint.Picture, x, y float64) {
	p.Stroke(paint.SVG("M-4 8.5 Q0 12 4 8.5").Shift(x, y), art.Walnut.Darker(0.3), 1.6)
}

// Spectacles paints round glasses on a Face about x, y.
func Spectacles(p *paint.Picture, x, y float64) {
	lenses := paint.Circle(x-6.6, y, 5.2).And(paint.Circle(x+6.6, y, 5.2))
	nosepiece := paint.Line(x-1.4, y-1, x+1.4, y-1)
	p.Stroke(lenses.And(nosepiece), art.Ink, 1.3)
}
