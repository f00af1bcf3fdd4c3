package paint

import (
	"image"
	"math"

	"parlour/widget/internal/stamp"
)

// Canvas draws into a Frame. It is a small value: Clip, Fit, Shift, Fade and
// Tint return a changed copy, so there is no state to save and restore.
type Canvas struct {
	frame  *Frame          // records what is drawn
	origin Point           // where the point 0, 0 lies in the frame, in pixels
	scale  float64         // pixels to a unit
	clip   image.Rectangle // the pixels that may be drawn on
	tint   Color           // multiplies every colour; White changes nothing
}

// Clip returns a canvas that draws nothing outside area.
func (c Canvas) Clip(area Rect) Canvas {
	c.clip = c.clip.Intersect(c.pixels(area))
	return c
}

// Fit returns a canvas on which w by h units fill as much of area as they can, centred.
func (c Canvas) Fit(area Rect, w, h float64) Canvas {
	area = area.Fit(w, h)
	c = c.Shift(Point{area.X, area.Y})
	c.scale *= area.W / w
	return c
}

// Shift returns a canvas that draws everything moved by an offset.
func (c Canvas) Shift(by Point) Canvas {
	c.origin = c.origin.Add(by.Mul(c.scale))
	return c
}

// Fade returns a canvas that draws at the given opacity, from 0 to 1.
func (c Canvas) Fade(opacity float64) Canvas { return c.Tint(White.Fade(opacity)) }

// Tint returns a canvas that multiplies all colours by the given one.
func (c Canvas) Tint(by Color) Canvas {
	if c.tint == White {
		c.tint = by
	} else if by != White {
		r, g, b, a := c.tint.channels()
		r2, g2, b2, a2 := by.channels()
		c.tint = fromChannels(r*r2/255, g*g2/255, b*b2/255, a*a2/255)
	}
	return c
}

// Scale is the number of pixels to a unit.
func (c Canvas) Scale() float64 { return c.scale }

// Shows reports whether anything drawn in area could be seen.
func (c Canvas) Shows(area Rect) bool { return c.pixels(area).Overlaps(c.clip) }

// Draw stretches a picture over area. Its size in pixels does not depend on
// its place, so a moving picture keeps one bitmap.
func (c Canvas) Draw(p *Picture, area Rect) {
	size := image.Pt(round(area.W*c.scale), round(area.H*c.scale))
	center := c.inFrame(area.Center())
	left := round(center.X - float64(size.X)/2)
	top := round(center.Y - float64(size.Y)/2)
	corner := image.Pt(left, top)
	c.picture(p, image.Rectangle{corner, corner.Add(size)})
}

// Tile is like Draw for pictures that must meet their neighbours with no seam.
func (c Canvas) Tile(p *Picture, area Rect) { c.picture(p, c.pixels(area)) }

// Fill paints the inside of a path.
func (c Canvas) Fill(path Path, color Color) { c.shape(path, color, 0) }

// Stroke draws along a path with a round pen.
func (c Canvas) Stroke(path Path, color Color, width float64) {
	if width > 0 {
		c.shape(path, color, width)
	}
}

// shape draws a white picture of the path, tinted, so that all colours and places share a bitmap.
func (c Canvas) shape(path Path, color Color, width float64) {
	margin := width/2 + 1/c.scale // half of the pen, and a pixel for the smooth edge
	area := path.bounds().Inset(-margin)
	p := NewPicture(area.W, area.H)
	p.add(layer{path: path.Shift(-area.X, -area.Y), color: White, width: width})
	c.Tint(color).Draw(p, area)
}

// picture draws a whole picture over some pixels.
func (c Canvas) picture(p *Picture, to image.Rectangle) {
	c.stamp(c.sprite(p, to.Size()), image.Rectangle{Max: to.Size()}, to)
}

// sprite names the bitmap of a picture at a size. Nothing is rasterised until a cache finds that it lacks it.
func (c Canvas) sprite(p *Picture, size image.Point) stamp.Sprite {
	key := p.hash.word(uint64(size.X)).word(uint64(size.Y))
	highContrast := c.frame.HighContrast
	if highContrast {
		key = key.word(1)
	}
	render := func() *image.RGBA { return p.rasterise(size, highContrast) }
	return stamp.Sprite{Key: uint64(key), Render: render}
}

// stamp records a copy of part of a sprite, unless it is clipped away or clear. All drawing ends here.
func (c Canvas) stamp(sprite stamp.Sprite, from, to image.Rectangle) {
	whole := stamp.Stamp{Sprite: sprite, From: from, To: to, Tint: c.tint.premultiplied()}
	clipped, seen := whole.Within(c.clip)
	if seen && clipped.Tint.A > 0 {
		stamp.Add(c.frame, clipped)
	}
}

// pixels rounds each edge of area on its own, so that neighbours share it.
func (c Canvas) pixels(area Rect) image.Rectangle {
	topLeft := c.inFrame(area.At(0, 0))
	bottomRight := c.inFrame(area.At(1, 1))
	return image.Rectangle{
		Min: image.Pt(round(topLeft.X), round(topLeft.Y)),
		Max: image.Pt(round(bottomRight.X), round(bottomRight.Y)),
	}
}

// inFrame turns a point of the canvas into one of the frame, in pixels.
func (c Canvas) inFrame(p Point) Point { return c.origin.Add(p.Mul(c.scale)) }

// round leans up by a hair, so that two ways of computing one half agree.
func round(v float64) int { return int(math.Floor(v + 0.5001)) }
