package paint

import (
	"image"
	"image/color"
	"math"
)

// layerKind says how a layer is painted.
type layerKind uint8

const (
	flatLayer    layerKind = iota // in one colour
	outlineLayer                  // the same, but bolder on a high-contrast frame
	linearLayer                   // in a gradient along a line
	radialLayer                   // in a gradient out from a centre
	clipLayer                     // not at all: the layers after it are kept within its path
	endClipLayer                  // not at all: it ends the innermost clip
)

// layer is one coat of paint.
type layer struct {
	kind  layerKind // how it is painted
	path  Path      // where the paint goes
	width float64   // of the pen that strokes the path; zero fills the path instead
	blur  float64   // how far its edge fades each way
	color Color     // its colour, or the first of a gradient
	end   Color     // the last colour of a gradient
	from  Point     // where a gradient starts
	to    Point     // where it ends
}

// placed returns the layer with its points put through place, and its pen and blur multiplied by scale.
func (l layer) placed(scale float64, place func(Point) Point) layer {
	l.path = l.path.mapped(place)
	l.from = place(l.from)
	l.to = place(l.to)
	l.width *= scale
	l.blur *= scale
	return l
}

// emboldened returns an outline as a high-contrast frame shows it: wider, and black or white.
func (l layer) emboldened() layer {
	const widening = 1.5
	l.width *= widening
	isDark := l.color.Contrast(White) > l.color.Contrast(Black)
	if isDark {
		l.color = Black
	} else {
		l.color = White
	}
	return l
}

// paint blends the layer's colour into dst through a mask. Its inner loop is where most of the time of drawing goes.
func (l layer) paint(dst *image.RGBA, mask *image.Alpha) {
	ink := l.color.premultiplied()
	shade := l.shader()
	corner := mask.Rect.Min
	for y := range mask.Rect.Dy() {
		row := dst.Pix[dst.PixOffset(corner.X, corner.Y+y):]
		for x, cover := range maskRow(mask, y) {
			if cover == 0 {
				continue
			}
			if shade != nil {
				ink = shade(float64(corner.X+x)+0.5, float64(corner.Y+y)+0.5) // at the pixel's centre
			}
			pixel := row[4*x : 4*x+4 : 4*x+4]
			if cover&ink.A == 255 { // opaque ink covers all of the pixel, so there is nothing to blend
				pixel[0] = ink.R
				pixel[1] = ink.G
				pixel[2] = ink.B
				pixel[3] = 255
				continue
			}
			add := uint32(cover)                // how much of the ink, out of 255
			keep := 255 - uint32(ink.A)*add/255 // how much of what was there
			pixel[0] = blend(ink.R, add, pixel[0], keep)
			pixel[1] = blend(ink.G, add, pixel[1], keep)
			pixel[2] = blend(ink.B, add, pixel[2], keep)
			pixel[3] = blend(ink.A, add, pixel[3], keep)
		}
	}
}

// blend sums shares, each out of 255, of one channel of the ink and of the ground under it.
func blend(ink uint8, inkShare uint32, ground uint8, groundShare uint32) uint8 {
	return uint8((uint32(ink)*inkShare + uint32(ground)*groundShare) / 255)
}

// shader gives a gradient's colour at each pixel. It is nil for a flat colour.
func (l layer) shader() func(x, y float64) color.RGBA {
	if l.kind != linearLayer && l.kind != radialLayer {
		return nil
	}
	const lastStep = 255
	var ramp [lastStep + 1]color.RGBA // the colours from the start of the gradient to its end
	for i := range ramp {
		ramp[i] = l.color.Mix(l.end, float64(i)/lastStep).premultiplied()
	}

	const shortest = 1e-6 // never divide by zero
	axis := l.to.Sub(l.from)
	stepsPerPixel := lastStep / max(axis.Length(), shortest)
	if l.kind == radialLayer {
		return func(x, y float64) color.RGBA {
			offset := Point{x, y}.Sub(l.from)
			distance := math.Sqrt(offset.Dot(offset)) // quicker than Length
			step := int(distance * stepsPerPixel)
			return ramp[min(lastStep, step)]
		}
	}
	axis = axis.Mul(stepsPerPixel * stepsPerPixel / lastStep) // so that the dot product counts steps
	return func(x, y float64) color.RGBA {
		offset := Point{x, y}.Sub(l.from)
		step := int(offset.Dot(axis))
		return ramp[max(0, min(lastStep, step))]
	}
}
