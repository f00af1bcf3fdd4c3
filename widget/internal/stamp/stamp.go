// Package stamp is the display list between drawing and the screen.
//
// Everything that the toolkit draws becomes a Stamp: a tinted copy of part of
// a sprite. The window plays stamps on the graphics card and snapshots play
// them in memory, so both give the same pixels.
package stamp

import (
	"image"
	"image/color"
)

// Sprite is a bitmap that is rendered only when a cache lacks it.
type Sprite struct {
	// Key is a hash of all that decides the pixels.
	Key    uint64
	Render func() *image.RGBA
}

// Stamp copies the From part of a sprite to the To part of the screen. Along
// each axis the two are equally long, or From is one pixel, which is stretched.
type Stamp struct {
	Sprite   Sprite
	From, To image.Rectangle
	Tint     color.RGBA // multiplies the sprite
}

// Solid is one white pixel, which a Stamp stretches and tints into a rectangle.
var Solid = Sprite{Key: 1, Render: func() *image.RGBA {
	return &image.RGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
}}

// Within cuts the stamp down to clip, and reports whether any of it is left.
func (s Stamp) Within(clip image.Rectangle) (Stamp, bool) {
	to := s.To.Intersect(clip)
	if to.Empty() {
		return s, false
	}
	if s.From.Dx() > 1 {
		s.From.Min.X += to.Min.X - s.To.Min.X
		s.From.Max.X = s.From.Min.X + to.Dx()
	}
	if s.From.Dy() > 1 {
		s.From.Min.Y += to.Min.Y - s.To.Min.Y
		s.From.Max.Y = s.From.Min.Y + to.Dy()
	}
	s.To = to
	return s, true
}

// Flatten plays stamps onto a new image of the given bounds.
func Flatten(stamps []Stamp, bounds image.Rectangle) *image.RGBA {
	dst := image.NewRGBA(bounds)
	sprites := map[uint64]*image.RGBA{}
	for _, s := range stamps {
		if sprites[s.Sprite.Key] == nil {
			sprites[s.Sprite.Key] = s.Sprite.Render()
		}
		s.blend(dst, sprites[s.Sprite.Key])
	}
	return dst
}

func (s Stamp) blend(dst, sprite *image.RGBA) {
	stepX := min(s.From.Dx()-1, 1)
	stepY := min(s.From.Dy()-1, 1)
	tint := [4]uint32{uint32(s.Tint.R), uint32(s.Tint.G), uint32(s.Tint.B), uint32(s.Tint.A)}
	for y := range s.To.Dy() {
		from := sprite.Pix[sprite.PixOffset(s.From.Min.X, s.From.Min.Y+y*stepY):]
		to := dst.Pix[dst.PixOffset(s.To.Min.X, s.To.Min.Y+y):]
		for x := range s.To.Dx() {
			source := from[4*x*stepX:][:4]
			target := to[4*x:][:4]
			if source[3] == 0 {
				continue
			}
			keep := 255 - uint32(source[3])*tint[3]/255
			for i := range target {
				target[i] = uint8(min(255, (uint32(source[i])*tint[i]+uint32(target[i])*keep+127)/255))
			}
		}
	}
}
