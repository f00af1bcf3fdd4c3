package stamp

import "image"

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

// blend paints the stamp over dst, given the pixels of its sprite.
func (s Stamp) blend(dst, sprite *image.RGBA) {
	// How far to move in the sprite for each pixel of dst: 1, or 0 along an axis that is stretched.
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
			opacity := uint32(source[3]) * tint[3] / 255
			keep := 255 - opacity
			for i := range target {
				sum := uint32(source[i])*tint[i] + uint32(target[i])*keep
				rounded := (sum + 127) / 255
				target[i] = uint8(min(255, rounded))
			}
		}
	}
}
