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
	Key uint64
	// Render makes the pixels. It may be called on any goroutine.
	Render func() *image.RGBA
}

// Stamp copies the From part of a sprite to the To part of the screen. Along
// each axis the two are equally long, or From is one pixel, which is stretched.
type Stamp struct {
	Sprite Sprite          // what is copied
	From   image.Rectangle // in the sprite
	To     image.Rectangle // on the screen
	Tint   color.RGBA      // multiplies the sprite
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
