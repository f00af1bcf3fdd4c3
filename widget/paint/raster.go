package paint

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/vector"
)

// Image rasterises the picture at the given size in pixels.
func (p *Picture) Image(width, height int) *image.RGBA {
	return p.rasterise(image.Pt(width, height), false)
}

// rasteriser holds the buffers that painting a layer needs.
type rasteriser struct {
	shapes   vector.Rasterizer // turns contours into coverage
	coverage []uint8           // the pixels of the latest mask
}

// rasterisers keeps the buffers from one picture to the next, on whichever goroutine it is painted.
var rasterisers = sync.Pool{New: func() any { return new(rasteriser) }}

// rasterise paints the layers, from the bottom up, on a new bitmap.
func (p *Picture) rasterise(size image.Point, highContrast bool) *image.RGBA {
	r, _ := rasterisers.Get().(*rasteriser)
	defer rasterisers.Put(r)
	dst := image.NewRGBA(image.Rectangle{Max: size})
	kx := float64(size.X) / p.size.X
	ky := float64(size.Y) / p.size.Y
	toPixels := func(q Point) Point { return Point{q.X * kx, q.Y * ky} }
	var clips []*image.Alpha // the innermost is last
	for _, l := range p.layers {
		l = l.placed(math.Sqrt(kx*ky), toPixels)
		if l.kind == outlineLayer && highContrast {
			l = l.emboldened()
		}
		switch l.kind {
		case clipLayer:
			clips = append(clips, r.mask(l, dst.Rect, clips))
			r.coverage = nil // the clip keeps the buffer
		case endClipLayer:
			clips = clips[:len(clips)-1]
		default:
			l.paint(dst, r.mask(l, dst.Rect, clips))
		}
	}
	return dst
}

// mask returns how much of each pixel a layer covers, inside the innermost clip.
func (r *rasteriser) mask(l layer, frame image.Rectangle, clips []*image.Alpha) *image.Alpha {
	reach := l.path.bounds().Inset(-l.width/2 - l.blur - 1)
	area := image.Rect(int(reach.X)-1, int(reach.Y)-1, int(reach.Right())+1, int(reach.Bottom())+1)
	area = area.Intersect(frame)
	if len(clips) > 0 {
		area = area.Intersect(clips[len(clips)-1].Rect)
	}
	mask := r.newMask(area)
	if area.Empty() {
		return mask
	}
	inMask := l.path.Shift(float64(-area.Min.X), float64(-area.Min.Y))
	contours := inMask.flatten()
	if l.width > 0 {
		contours = widen(contours, l.width)
	}
	r.fill(mask, contours)
	blur(mask, int(math.Round(l.blur/2)))
	if len(clips) > 0 {
		intersect(mask, clips[len(clips)-1])
	}
	return mask
}

// newMask returns a mask over an area. It reuses the pixels of the one before, and does not clear them.
func (r *rasteriser) newMask(area image.Rectangle) *image.Alpha {
	pixels := area.Dx() * area.Dy()
	if pixels > len(r.coverage) {
		r.coverage = make([]uint8, pixels)
	}
	return &image.Alpha{Pix: r.coverage[:pixels], Stride: area.Dx(), Rect: area}
}

// fill sets each pixel of a mask to how much of it lies inside the contours.
func (r *rasteriser) fill(mask *image.Alpha, contours []contour) {
	r.shapes.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	r.shapes.DrawOp = draw.Src
	for _, c := range contours {
		r.shapes.MoveTo(float32(c.points[0].X), float32(c.points[0].Y))
		for _, point := range c.points[1:] {
			r.shapes.LineTo(float32(point.X), float32(point.Y))
		}
		r.shapes.ClosePath()
	}
	// At the origin the library takes its fastest route.
	atOrigin := &image.Alpha{Pix: mask.Pix, Stride: mask.Stride, Rect: r.shapes.Bounds()}
	r.shapes.Draw(atOrigin, atOrigin.Rect, image.Opaque, image.Point{})
}

// intersect takes out of a mask whatever a clip does not cover.
func intersect(mask, clip *image.Alpha) {
	for y := range mask.Rect.Dy() {
		allowed := clip.Pix[clip.PixOffset(mask.Rect.Min.X, mask.Rect.Min.Y+y):]
		row := maskRow(mask, y)
		for x, cover := range row {
			if allowed[x] != 255 {
				row[x] = uint8(uint32(cover) * uint32(allowed[x]) / 255)
			}
		}
	}
}

// maskRow returns one row of a mask's pixels, counted from its top.
func maskRow(mask *image.Alpha, y int) []uint8 { return mask.Pix[y*mask.Stride:][:mask.Stride] }
