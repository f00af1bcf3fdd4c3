// Package art is the paint box that the games share, so that they look like
// one set: the palette, wood, shadows, the players' tokens and some scenery.
//
// Pieces are rounded shapes with a flat fill, an outline of the same hue
// (Picture.Solid) and one soft shadow. Scenery is muted and has no outline.
package art

import (
	"parlour/fonts"
	"parlour/widget/paint"
)

// The players' colours: amber and blue, or ivory and ebony where a game says white and black.
const (
	Amber paint.Color = 0xF0B23C
	Blue  paint.Color = 0x1F5FA8
	Ivory paint.Color = 0xFBF3DF
	Ebony paint.Color = 0x37302E
)

// The materials.
const (
	Maple  paint.Color = 0xEFD9AE
	Oak    paint.Color = 0xD2A468
	Cherry paint.Color = 0xB07744
	Walnut paint.Color = 0x7A4E2D
	Brass  paint.Color = 0xE2B857
	Paper  paint.Color = 0xFBF6E9
	Ink    paint.Color = 0x2B2620
	Leaf   paint.Color = 0x5E9E55
	Grass  paint.Color = 0xB5D48A
	Red    paint.Color = 0xD4553F
	// Shade is the colour of shadows, before they are faded.
	Shade paint.Color = 0x24170A
)

// Hues are colours for sets of pieces, in the order of the rainbow.
var Hues = [...]paint.Color{
	0xDD5F4B, 0xEE8F45, 0xF2C14E, 0xA9C653, 0x58AE72, // red to green
	0x3FAFA8, 0x4A94D0, 0x6C78CC, 0x9C6BC4, 0xD56C9F, // teal to pink
}

// Corner is the radius of a stage's corners.
const Corner = 20

// Corners are the four corners of an area as fractions for Rect.At, clockwise from the top left.
var Corners = [...]paint.Point{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}}

// Sprite returns a picture of w by h, painted by a function.
func Sprite(w, h float64, draw func(p *paint.Picture)) *paint.Picture {
	p := paint.NewPicture(w, h)
	draw(p)
	return p
}

// Scenery is like Sprite for a picture that fills a stage: it rounds off the corners.
func Scenery(w, h float64, draw func(p *paint.Picture)) *paint.Picture {
	p := paint.NewPicture(w, h)
	p.Inside(paint.Box(0, 0, w, h, Corner), func() { draw(p) })
	return p
}

// Wash fills an area with a colour that changes from top to bottom.
func Wash(p *paint.Picture, area paint.Rect, top, bottom paint.Color) {
	p.Gradient(area.Rounded(0), area.At(0, 0), area.At(0, 1), top, bottom)
}

// Shadow paints the soft shadow that a shape casts on what lies just under it.
func Shadow(p *paint.Picture, shape paint.Path, depth float64) {
	p.Soft(shape.Shift(0, depth), Shade.Fade(0.3), depth*1.2)
}

// Footing paints the shadow on the ground under a standing figure.
func Footing(p *paint.Picture, x, y, halfWidth float64) {
	p.Soft(paint.Ellipse(x, y, halfWidth, halfWidth*0.26), Shade.Fade(0.3), halfWidth*0.12)
}

// On returns the colour for an emblem or a figure on a ground: its own deep shade, or nearly white.
func On(ground paint.Color) paint.Color {
	deep := ground.Outline()
	if ground.Contrast(deep) > ground.Contrast(Paper) {
		return deep
	}
	return Paper
}

// Pip is a dot that marks the piece that moved last.
func Pip(color paint.Color) *paint.Picture {
	return Sprite(16, 16, func(p *paint.Picture) {
		p.Pen = 2
		p.Solid(paint.Circle(8, 8, 5.5), color)
	})
}

// Figures is the bold type for numbers and letters on pieces.
func Figures(size float64) fonts.Font { return fonts.Font{Role: fonts.Bold, Size: size} }
