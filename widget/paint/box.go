package paint

import (
	"image"

	"parlour/widget/internal/stamp"
)

// Box fills a rectangle, with corners of the given radius.
func (c Canvas) Box(area Rect, radius float64, color Color) {
	to := c.pixels(area)
	if !area.Empty() { // a line thinner than a pixel still shows
		to.Max.X = max(to.Max.X, to.Min.X+1)
		to.Max.Y = max(to.Max.Y, to.Min.Y+1)
	}
	corner := cornerPixels(radius*c.scale, to)
	if corner == 0 {
		c.Tint(color).stamp(stamp.Solid, image.Rect(0, 0, 1, 1), to)
		return
	}
	side := float64(2*corner + 1)
	p := NewPicture(side, side)
	p.Fill(Box(0, 0, side, side, float64(corner)), White)
	c.Tint(color).nineSlice(p, corner, to, true)
}

// Border draws a line just inside a rectangle, with corners of the given radius.
func (c Canvas) Border(area Rect, radius, width float64, color Color) {
	to := c.pixels(area)
	pen := float64(max(1, round(width*c.scale)))
	curve := float64(cornerPixels(radius*c.scale, to))
	corner := cornerPixels(max(curve, pen), to)
	side := float64(2*corner + 1)
	p := NewPicture(side, side)
	outside := R(0, 0, side, side)
	hole := outside.Inset(pen).Rounded(curve - pen)
	p.Fill(outside.Rounded(curve).Without(hole), White)
	c.Tint(color).nineSlice(p, corner, to, false)
}

// Shadow draws the soft edge of a rectangle's shadow. Its middle is left out,
// for whatever casts the shadow to cover.
func (c Canvas) Shadow(area Rect, radius, blur float64, color Color) {
	spread := round(blur * c.scale)
	to := c.pixels(area).Inset(-spread)
	corner := cornerPixels(radius*c.scale+float64(2*spread), to)
	side := float64(2*corner + 1)
	p := NewPicture(side, side)
	caster := R(0, 0, side, side).Inset(float64(spread))
	p.Soft(caster.Rounded(radius*c.scale), White, float64(spread))
	c.Tint(color).nineSlice(p, corner, to, false)
}

// cornerPixels rounds the size of a corner, and keeps it within half of the rectangle.
func cornerPixels(wanted float64, of image.Rectangle) int {
	return max(0, min(round(wanted), of.Dx()/2, of.Dy()/2))
}

// nineSlice stretches the middle row and column of a small square picture,
// so that boxes of every size share one bitmap.
func (c Canvas) nineSlice(p *Picture, corner int, to image.Rectangle, withMiddle bool) {
	side := 2*corner + 1
	sprite := c.sprite(p, image.Pt(side, side))
	// Where the three rows and columns start and end: in the picture, and across and down the frame.
	cuts := [...]int{0, corner, corner + 1, side}
	xs := [...]int{to.Min.X, to.Min.X + corner, to.Max.X - corner, to.Max.X}
	ys := [...]int{to.Min.Y, to.Min.Y + corner, to.Max.Y - corner, to.Max.Y}
	for row := range 3 {
		for column := range 3 {
			isMiddle := row == 1 && column == 1
			if isMiddle && !withMiddle {
				continue
			}
			source := image.Rect(cuts[column], cuts[row], cuts[column+1], cuts[row+1])
			target := image.Rectangle{Min: image.Pt(xs[column], ys[row]), Max: image.Pt(xs[column+1], ys[row+1])}
			c.stamp(sprite, source, target)
		}
	}
}
