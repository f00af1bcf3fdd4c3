package paint

import (
	"math"
	"slices"
)

// tolerance is how far, in pixels, straight pieces may stray from the curve they stand for.
const tolerance = 0.08

// contour is one connected part of a path, in straight pieces.
type contour struct {
	points []Point
	closed bool
}

// flatten turns a path that is already in pixels into contours.
func (p Path) flatten() []contour {
	var contours []contour
	for _, s := range p.pieces {
		if s.verb == moveTo || len(contours) == 0 {
			contours = append(contours, contour{points: []Point{s.to}})
		}
		c := &contours[len(contours)-1]
		switch s.verb {
		case moveTo:
		case lineTo:
			c.add(s.to)
		case curveTo:
			c.addCurve(s)
		case closeLoop:
			c.add(c.points[0])
			c.closed = len(c.points) > 2
		}
	}
	return contours
}

func (c *contour) add(point Point) {
	if point.Sub(c.points[len(c.points)-1]).Length() > 1e-3 {
		c.points = append(c.points, point)
	}
}

func (c *contour) addCurve(s piece) {
	from := c.points[len(c.points)-1]
	bend := max(from.Add(s.second).Sub(s.first.Mul(2)).Length(), s.first.Add(s.to).Sub(s.second.Mul(2)).Length())
	count := max(1, math.Ceil(math.Sqrt(0.75*bend/tolerance)))
	for i := 1.0; i <= count; i++ {
		t := i / count
		middle := s.first.Toward(s.second, t)
		c.add(from.Toward(s.first, t).Toward(middle, t).Toward(middle.Toward(s.second.Toward(s.to, t), t), t))
	}
}

// widen returns the outline of a round pen drawn along the contours.
func widen(contours []contour, width float64) []contour {
	var outlines []contour
	for _, c := range contours {
		there := c.points
		back := slices.Clone(c.points)
		slices.Reverse(back)
		last := len(there) - 1
		switch {
		case last == 0:
			outlines = append(outlines, Circle(there[0].X, there[0].Y, width/2).flatten()...)
		case c.closed:
			outlines = append(outlines, leftEdge(there[:last], width/2), leftEdge(back[:last], width/2))
		default: // a loop that goes there and back gets its round ends from the two U-turns
			outlines = append(outlines, leftEdge(slices.Concat(there[:last], back[:last]), width/2))
		}
	}
	return outlines
}

// leftEdge follows a loop at a distance on its left, rounding the outer corners.
func leftEdge(loop []Point, distance float64) contour {
	edge := make([]Point, 0, 3*len(loop))
	step := 2 * math.Acos(max(0, 1-tolerance/distance)) * 180 / math.Pi
	in := loop[0].Sub(loop[len(loop)-1]).Angle()
	for i, corner := range loop {
		out := loop[(i+1)%len(loop)].Sub(corner).Angle()
		turn := math.Remainder(out-in, 360)
		if turn < -179.9 {
			turn += 360
		}
		edge = append(edge, corner.Add(Polar(distance, in-90)))
		if turn < 0 { // an inner corner: going by the pen's centre keeps the winding right
			edge = append(edge, corner)
		}
		for angle := step; angle < turn; angle += step {
			edge = append(edge, corner.Add(Polar(distance, in-90+angle)))
		}
		edge = append(edge, corner.Add(Polar(distance, out-90)))
		in = out
	}
	return contour{points: edge, closed: true}
}
