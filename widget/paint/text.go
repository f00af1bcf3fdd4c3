package paint

import (
	"image"
	"math"

	"parlour/fonts"
	"parlour/widget/internal/stamp"
)

// Align places something along the width of an area.
type Align uint8

// The three places.
const (
	Left Align = iota
	Center
	Right
)

// smallestText is the size in pixels below which text is only a smudge, and is left out.
const smallestText = 4

// sizeSteps is how many sizes of type there are to a pixel. Sizes that are nearly equal then share their bitmaps.
const sizeSteps = 16

// Text draws one line in area, centred from top to bottom. A line that is too
// wide is shortened with an ellipsis, and noted in Frame.Shortened.
func (c Canvas) Text(text string, font fonts.Font, color Color, area Rect, align Align) {
	if !font.Fits(text, area.W) {
		c.frame.shortened = append(c.frame.shortened, text)
		text = font.Shorten(text, area.W)
	}
	spare := area.W - font.Width(text)
	left := area.X + spare*float64(align)/2 // none, half or all of it, for Left, Center and Right
	top := area.Center().Y - font.Height()/2
	corner := c.pixels(Rect{X: left, Y: top}).Min

	font.Size = math.Round(font.Size*c.scale*sizeSteps) / sizeSteps
	if text != "" && font.Size >= smallestText {
		c.Tint(color).line(text, font, corner)
	}
}

// line draws text in white from its top left corner. The corner and the font's size are in pixels.
func (c Canvas) line(text string, font fonts.Font, corner image.Point) {
	overhang := int(font.Size/8) + 1 // some glyphs reach past their advance
	margin := image.Pt(overhang, overhang)
	width := int(font.Width(text)) + 2*overhang + 1
	height := int(font.Height()) + 2*overhang
	bounds := image.Rect(0, 0, width, height)

	key := digest(font.Role).number(font.Size)
	for _, letter := range text {
		key = key.word(uint64(letter))
	}
	render := func() *image.RGBA {
		bitmap := image.NewRGBA(bounds)
		font.Draw(bitmap, margin, text)
		return bitmap
	}
	sprite := stamp.Sprite{Key: uint64(key), Render: render}
	c.stamp(sprite, bounds, bounds.Add(corner).Sub(margin))
}

// Caption draws one line centred in area, in smaller type if that is what it takes to fit.
func (c Canvas) Caption(text string, font fonts.Font, color Color, area Rect) {
	width := font.Width(text)
	if width > area.W {
		font.Size *= area.W / width
	}
	c.Text(text, font, color, area, Center)
}
