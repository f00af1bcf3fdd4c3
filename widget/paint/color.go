package paint

import (
	"image/color"
	"math"
)

// Color is written 0xRRGGBB, so it can be a constant. The top byte is its
// transparency, which Fade sets.
type Color uint32

// The colours that need no choosing.
const (
	Black Color = 0x000000
	White Color = 0xFFFFFF
	Clear Color = 0xFF000000
)

// channels takes a colour apart. Each part is from 0 to 255.
func (c Color) channels() (r, g, b, opacity float64) {
	r = float64(uint8(c >> 16))
	g = float64(uint8(c >> 8))
	b = float64(uint8(c))
	opacity = float64(255 - uint8(c>>24))
	return r, g, b, opacity
}

// fromChannels puts a colour together from parts that are from 0 to 255.
func fromChannels(r, g, b, opacity float64) Color {
	transparency := 255 - toByte(opacity)
	return transparency<<24 | toByte(r)<<16 | toByte(g)<<8 | toByte(b)
}

// toByte rounds a channel to the nearest whole number from 0 to 255.
func toByte(channel float64) Color { return Color(max(0, min(255, channel)) + 0.5) }

// Fade returns c with its opacity multiplied by the given one, from 0 to 1.
func (c Color) Fade(opacity float64) Color {
	r, g, b, a := c.channels()
	return fromChannels(r, g, b, a*opacity)
}

// Mix returns the colour that lies the fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	r, g, b, a := c.channels()
	r2, g2, b2, a2 := other.channels()
	mix := func(from, to float64) float64 { return from + (to-from)*t }
	return fromChannels(mix(r, r2), mix(g, g2), mix(b, b2), mix(a, a2))
}

// Lighter mixes the fraction t of white into c.
func (c Color) Lighter(t float64) Color { return c.Mix(White|c.transparency(), t) }

// Darker mixes the fraction t of black into c.
func (c Color) Darker(t float64) Color { return c.Mix(Black|c.transparency(), t) }

// transparency is the top byte of c, with the others cleared.
func (c Color) transparency() Color { return c & Clear }

// Contrast is the WCAG contrast ratio of two opaque colours, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	a := c.luminance() + 0.05
	b := other.luminance() + 0.05
	return max(a, b) / min(a, b)
}

// luminance is how bright a colour looks, from 0 to 1. The formula and its numbers are those of WCAG.
func (c Color) luminance() float64 {
	linear := func(v float64) float64 {
		v /= 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	r, g, b, _ := c.channels()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// Outline is the deep shade of c's own hue that Picture.Solid draws round it.
// It has a contrast of 3:1 or more on any ground as light as 0x8C8C8C.
func (c Color) Outline() Color {
	const (
		saturation     = 0.4 // how much further from grey each channel is pushed
		firstDarkening = 0.45
		nextDarkening  = 0.08
		lightest       = 0.05 // the luminance that gives that contrast
	)
	r, g, b, a := c.channels()
	// Pushing the channels apart keeps the hue as the colour darkens.
	grey := (r + g + b) / 3
	push := func(channel float64) float64 { return channel + (channel-grey)*saturation }
	vivid := fromChannels(push(r), push(g), push(b), a)
	shade := vivid.Darker(firstDarkening)
	for shade.luminance() > lightest {
		shade = shade.Darker(nextDarkening)
	}
	return shade
}

// premultiplied returns c as bitmaps hold it, with red, green and blue already multiplied by the opacity.
func (c Color) premultiplied() color.RGBA {
	a := 255 - uint32(c>>24)
	scale := func(v Color) uint8 { return uint8((uint32(v&0xFF)*a + 127) / 255) }
	return color.RGBA{scale(c >> 16), scale(c >> 8), scale(c), uint8(a)}
}
