package paint

import (
	"math"
)

// tolerance is how far, in pixels, straight pieces may stray from the curve they stand for.
const tolerance = 0.08

// contour is one connected part of a path, in straight pieces.
type contour struct {
	points []Point // the corners; never empty
	closed bool    // the last point is the first again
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

// end is the point that the contour has reached.
func (c *contour) end() Point { return c.points[len(c.points)-1] }

// add continues the contour to a point, unless that is too near to give the new piece a direction.
func (c *contour) add(point Point) {
	const shortest = 1e-3
	if point.Sub(c.end()).Length() > shortest {
		c.points = append(c.points, point)
	}
}

// addCurve continues the contour along a curve. The more that bends, the more straight pieces it takes.
func (c *contour) addCurve(curve piece) {
	from := c.end()
	firstBend := from.Add(curve.second).Sub(curve.first.Mul(2)).Length()
	secondBend := curve.first.Add(curve.to).Sub(curve.second.Mul(2)).Length()
	bend := max(firstBend, secondBend)
	count := max(1, math.Ceil(math.Sqrt(0.75*bend/tolerance))) // Wang's formula
	for i := 1.0; i <= count; i++ {
		c.add(pointOnCurve(from, curve, i/count))
	}
}

// pointOnCurve returns the point the fraction t along a curve, by De Casteljau's method:
// four points give three between them, those give two, and those give one.
func pointOnCurve(from Point, curve piece, t float64) Point {
	a := from.Toward(curve.first, t)
	b := curve.first.Toward(curve.second, t)
	c := curve.second.Toward(curve.to, t)
	ab := a.Toward(b, t)
	bc := b.Toward(c, t)
	return ab.Toward(bc, t)
}
