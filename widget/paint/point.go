package paint

import "math"

// Point is a place, an offset or a size. Y grows downward.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar is the offset of the given length at an angle, in degrees clockwise from the right.
func Polar(length, degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{length * cos, length * sin}
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot is the dot product: how far p reaches along q, times the length of q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Length is the distance of p from the origin.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }

// Angle is the direction of p, in degrees clockwise from the right.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) * 180 / math.Pi }

// Toward returns the point that lies the fraction t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }
