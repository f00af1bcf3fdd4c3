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

// Text draws one line in area, centred from top to bottom. A line that is too
// wide is shortened with an ellipsis, and noted in Frame.Shortened.
func (c Canvas) Text(text string, font fonts.Font, color Color, area Rect, align Align) {
	if !font.Fits(text, area.W) {
		c.frame.shortened = append(c.frame.shortened, text)
		text = font.Shorten(text, area.W)
	}
	x := area.X + (area.W-font.Width(text))*float64(align)/2
	corner := c.pixels(Rect{X: x, Y: area.Center().Y - font.Height()/2}).Min
	font.Size = math.Round(font.Size*c.scale*16) / 16
	if text == "" || font.Size < smallestText {
		return
	}
	overhang := int(font.Size/8) + 1 // some glyphs reach past their advance
	bounds := image.Rect(0, 0, int(font.Width(text))+2*overhang+1, int(font.Height())+2*overhang)
	key := digest(font.Role).number(font.Size)
	for _, letter := range text {
		key = key.word(uint64(letter))
	}
	render := func() *image.RGBA {
		line := image.NewRGBA(bounds)
		font.Draw(line, image.Pt(overhang, overhang), text)
		return line
	}
	to := bounds.Add(corner).Sub(image.Pt(overhang, overhang))
	c.Tint(color).stamp(stamp.Sprite{Key: uint64(key), Render: render}, bounds, to)
}

// Caption draws one line centred in area, in smaller type if that is what it takes to fit.
func (c Canvas) Caption(text string, font fonts.Font, color Color, area Rect) {
	width := font.Width(text)
	if width > area.W {
		font.Size *= area.W / width
	}
	c.Text(text, font, color, area, Center)
}
