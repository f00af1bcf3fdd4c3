package paint

import (
	"image"
	"image/color"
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
	shapes   vector.Rasterizer
	coverage []uint8
}

var rasterisers = sync.Pool{New: func() any { return new(rasteriser) }}

func (p *Picture) rasterise(size image.Point, highContrast bool) *image.RGBA {
	r, _ := rasterisers.Get().(*rasteriser)
	defer rasterisers.Put(r)
	dst := image.NewRGBA(image.Rectangle{Max: size})
	kx := float64(size.X) / p.size.X
	ky := float64(size.Y) / p.size.Y
	var clips []*image.Alpha
	for _, l := range p.layers {
		l = l.placed(math.Sqrt(kx*ky), func(q Point) Point { return Point{q.X * kx, q.Y * ky} })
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

func (l layer) emboldened() layer {
	l.width *= 1.5
	if l.color.Contrast(White) > l.color.Contrast(Black) {
		l.color = Black
	} else {
		l.color = White
	}
	return l
}

// mask returns how much of each pixel a layer covers, inside the innermost clip.
func (r *rasteriser) mask(l layer, frame image.Rectangle, clips []*image.Alpha) *image.Alpha {
	reach := l.path.bounds().Inset(-l.width/2 - l.blur - 1)
	area := image.Rect(int(reach.X)-1, int(reach.Y)-1, int(reach.Right())+1, int(reach.Bottom())+1).Intersect(frame)
	if len(clips) > 0 {
		area = area.Intersect(clips[len(clips)-1].Rect)
	}
	pixels := area.Dx() * area.Dy()
	if pixels > len(r.coverage) {
		r.coverage = make([]uint8, pixels)
	}
	mask := &image.Alpha{Pix: r.coverage[:area.Dx()*area.Dy()], Stride: area.Dx(), Rect: area}
	if area.Empty() {
		return mask
	}
	contours := l.path.Shift(float64(-area.Min.X), float64(-area.Min.Y)).flatten()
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

func intersect(mask, clip *image.Alpha) {
	for y := range mask.Rect.Dy() {
		allowed := clip.Pix[clip.PixOffset(mask.Rect.Min.X, mask.Rect.Min.Y+y):]
		row := mask.Pix[y*mask.Stride:][:mask.Stride]
		for x, cover := range row {
			if allowed[x] != 255 {
				row[x] = uint8(uint32(cover) * uint32(allowed[x]) / 255)
			}
		}
	}
}

// blur runs two box filters each way, which is close enough to a Gaussian.
func blur(mask *image.Alpha, radius int) {
	if radius == 0 {
		return
	}
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	line := make([]uint8, max(w, h)+2*radius+1)
	for range 2 {
		for y := range h {
			average(mask.Pix[y*w:], 1, w, radius, line)
		}
		for x := range w {
			average(mask.Pix[x:], w, h, radius, line)
		}
	}
}

// average replaces each of count values, stride apart, by the mean of those within radius.
func average(values []uint8, stride, count, radius int, line []uint8) {
	window := 2*radius + 1
	for i := range count + window {
		line[i] = values[max(0, min(count-1, i-radius))*stride]
	}
	sum := 0
	share := (1<<16 + window - 1) / window
	for _, v := range line[:window] {
		sum += int(v)
	}
	for i := range count {
		values[i*stride] = uint8(min(255, sum*share>>16))
		sum += int(line[i+window]) - int(line[i])
	}
}

// paint blends the layer's colour into dst through a mask.
func (l layer) paint(dst *image.RGBA, mask *image.Alpha) {
	ink := l.color.premultiplied()
	shade := l.shader()
	for y := range mask.Rect.Dy() {
		row := dst.Pix[dst.PixOffset(mask.Rect.Min.X, mask.Rect.Min.Y+y):]
		for x, cover := range mask.Pix[y*mask.Stride:][:mask.Stride] {
			if cover == 0 {
				continue
			}
			if shade != nil {
				ink = shade(float64(mask.Rect.Min.X+x)+0.5, float64(mask.Rect.Min.Y+y)+0.5)
			}
			pixel := row[4*x : 4*x+4 : 4*x+4]
			if cover&ink.A == 255 {
				pixel[0] = ink.R
				pixel[1] = ink.G
				pixel[2] = ink.B
				pixel[3] = 255
				continue
			}
			a := uint32(cover)
			keep := 255 - uint32(ink.A)*a/255
			pixel[0] = uint8((uint32(ink.R)*a + uint32(pixel[0])*keep) / 255)
			pixel[1] = uint8((uint32(ink.G)*a + uint32(pixel[1])*keep) / 255)
			pixel[2] = uint8((uint32(ink.B)*a + uint32(pixel[2])*keep) / 255)
			pixel[3] = uint8((uint32(ink.A)*a + uint32(pixel[3])*keep) / 255)
		}
	}
}

// shader gives a gradient's colour at each pixel. It is nil for a flat colour.
func (l layer) shader() func(x, y float64) color.RGBA {
	if l.kind != linearLayer && l.kind != radialLayer {
		return nil
	}
	var ramp [256]color.RGBA
	for i := range ramp {
		ramp[i] = l.color.Mix(l.end, float64(i)/255).premultiplied()
	}
	axis := l.to.Sub(l.from)
	perPixel := 255 / max(axis.Length(), 1e-6)
	if l.kind == radialLayer {
		return func(x, y float64) color.RGBA {
			dx, dy := x-l.from.X, y-l.from.Y
			return ramp[min(255, int(math.Sqrt(dx*dx+dy*dy)*perPixel))]
		}
	}
	axis = axis.Mul(perPixel * perPixel / 255)
	return func(x, y float64) color.RGBA {
		return ramp[max(0, min(255, int((x-l.from.X)*axis.X+(y-l.from.Y)*axis.Y)))]
	}
}
