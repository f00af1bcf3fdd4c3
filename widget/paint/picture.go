package paint

import (
	"math"
	"slices"
)

// Picture is a vector drawing: layers of paint inside a frame. What reaches
// beyond the frame is cut off. Build one with NewPicture and its painting
// methods, and show it with Canvas.Draw; it must not change after that.
type Picture struct {
	// Pen is the width of the outlines that Solid draws from now on.
	Pen float64

	size   Point   // of the frame
	layers []layer // from the bottom up
	hash   digest  // of the size and the layers, by which its bitmaps are found again
}

// NewPicture starts an empty picture whose frame is w by h, in any units.
func NewPicture(w, h float64) *Picture {
	const usualPen = 2.5
	return &Picture{Pen: usualPen, size: Point{w, h}, hash: digest(0).number(w).number(h)}
}

// Size is the size of the picture's frame.
func (p *Picture) Size() Point { return p.size }

// Fill paints the inside of a path.
func (p *Picture) Fill(path Path, c Color) { p.add(layer{path: path, color: c}) }

// Stroke draws along a path with a round pen.
func (p *Picture) Stroke(path Path, c Color, width float64) {
	if width > 0 {
		p.add(layer{path: path, color: c, width: width})
	}
}

// Solid fills a path and outlines it in a deep shade of the same hue.
func (p *Picture) Solid(path Path, c Color) { p.Outlined(path, c, c.Outline()) }

// Outlined fills a path and outlines it with the picture's Pen. On a
// high-contrast frame the outline is bolder, and black or white.
func (p *Picture) Outlined(path Path, fill, outline Color) {
	p.Fill(path, fill)
	if p.Pen > 0 {
		p.add(layer{kind: outlineLayer, path: path, color: outline, width: p.Pen})
	}
}

// Soft fills a path with an edge that fades over about blur units each way: a shadow or a haze.
func (p *Picture) Soft(path Path, c Color, blur float64) {
	p.add(layer{path: path, color: c, blur: blur})
}

// Gradient fills a path with a colour that turns from start to end between two points.
func (p *Picture) Gradient(path Path, from, to Point, start, end Color) {
	p.add(layer{kind: linearLayer, path: path, color: start, end: end, from: from, to: to})
}

// Radial fills a path with a colour that turns from inner at the centre to outer at the radius and beyond.
func (p *Picture) Radial(path Path, center Point, radius float64, inner, outer Color) {
	rim := center.Add(Point{radius, 0})
	p.add(layer{kind: radialLayer, path: path, color: inner, end: outer, from: center, to: rim})
}

// Glow paints a light that fades to nothing at the radius.
func (p *Picture) Glow(x, y, radius float64, c Color) {
	p.Radial(Circle(x, y, radius), Point{x, y}, radius, c, c.Fade(0))
}

// Inside calls paint and keeps what it adds within a path. Calls may nest.
func (p *Picture) Inside(path Path, paint func()) {
	p.add(layer{kind: clipLayer, path: path})
	paint()
	p.add(layer{kind: endClipLayer})
}

// Place paints another picture into an area of this one.
func (p *Picture) Place(other *Picture, area Rect) {
	kx := area.W / other.size.X
	ky := area.H / other.size.Y
	intoArea := func(q Point) Point { return Point{area.X + q.X*kx, area.Y + q.Y*ky} }
	p.include(other, math.Sqrt(kx*ky), intoArea)
}

// Turned returns a copy rotated clockwise about its centre, to the nearest
// three degrees so that an animation reuses its bitmaps.
func (p *Picture) Turned(degrees float64) *Picture {
	const step = 3
	degrees = math.Round(degrees/step) * step
	degrees = math.Mod(degrees, 360)
	center := p.size.Mul(0.5)
	turned := NewPicture(p.size.X, p.size.Y)
	turned.include(p, 1, turner(degrees, center))
	return turned
}

// Mirrored returns a copy flipped left to right.
func (p *Picture) Mirrored() *Picture {
	mirrored := NewPicture(p.size.X, p.size.Y)
	mirrored.include(p, 1, func(q Point) Point { return Point{p.size.X - q.X, q.Y} })
	return mirrored
}

// include adds the layers of another picture, each placed as by layer.placed.
func (p *Picture) include(other *Picture, scale float64, place func(Point) Point) {
	p.layers = slices.Grow(p.layers, len(other.layers))
	for _, l := range other.layers {
		p.add(l.placed(scale, place))
	}
}

// add puts a layer on top of the others.
func (p *Picture) add(l layer) {
	p.layers = append(p.layers, l)
	p.hash = p.hash.layer(l)
}
