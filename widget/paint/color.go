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

func (c Color) channels() (r, g, b, opacity float64) {
	return float64(uint8(c >> 16)), float64(uint8(c >> 8)), float64(uint8(c)), float64(255 - uint8(c>>24))
}

func fromChannels(r, g, b, opacity float64) Color {
	pack := func(v float64) Color { return Color(max(0, min(255, v)) + 0.5) }
	return (255-pack(opacity))<<24 | pack(r)<<16 | pack(g)<<8 | pack(b)
}

// Fade returns c with its opacity multiplied by the given one, from 0 to 1.
func (c Color) Fade(opacity float64) Color {
	r, g, b, a := c.channels()
	return fromChannels(r, g, b, a*opacity)
}

// Mix returns the colour that lies the fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	r, g, b, a := c.channels()
	r2, g2, b2, a2 := other.channels()
	return fromChannels(r+(r2-r)*t, g+(g2-g)*t, b+(b2-b)*t, a+(a2-a)*t)
}

// Lighter mixes the fraction t of white into c.
func (c Color) Lighter(t float64) Color { return c.Mix(White|c&Clear, t) }

// Darker mixes the fraction t of black into c.
func (c Color) Darker(t float64) Color { return c.Mix(c&Clear, t) }

// Contrast is the WCAG contrast ratio of two opaque colours, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	a := c.luminance() + 0.05
	b := other.luminance() + 0.05
	return max(a, b) / min(a, b)
}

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
	const lightest = 0.05
	r, g, b, a := c.channels()
	// Pushing the channels apart keeps the hue as the colour darkens.
	grey := (r + g + b) / 3
	shade := fromChannels(r+(r-grey)*0.4, g+(g-grey)*0.4, b+(b-grey)*0.4, a).Darker(0.45)
	for shade.luminance() > lightest {
		shade = shade.Darker(0.08)
	}
	return shade
}

func (c Color) premultiplied() color.RGBA {
	a := 255 - uint32(c>>24)
	scale := func(v Color) uint8 { return uint8((uint32(v&0xFF)*a + 127) / 255) }
	return color.RGBA{scale(c >> 16), scale(c >> 8), scale(c), uint8(a)}
}
