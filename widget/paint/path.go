package paint

import (
	"math"
	"slices"
)

// Path is an outline of straight and curved pieces. Its methods return new
// paths. Where a path crosses itself the overlap is filled, so a hole needs a
// loop that runs the other way round: see Without.
type Path struct{ pieces []piece }

// verb is what a piece of a path does.
type verb uint8

const (
	moveTo    verb = iota // starts a new part, with the pen lifted
	lineTo                // goes straight
	curveTo               // follows a cubic Bézier curve
	closeLoop             // goes straight back to the start of the part
)

// piece is one step of a path. It starts where the one before it ends.
type piece struct {
	verb   verb  // what it does
	first  Point // a curve sets off toward this control point
	second Point // and arrives from this one
	to     Point // where it ends
}

// Close joins the path's end to the start of its last loop.
func (p Path) Close() Path { return p.And(Path{[]piece{{verb: closeLoop}}}) }

// And returns p together with other paths.
func (p Path) And(others ...Path) Path {
	pieces := slices.Clip(p.pieces)
	for _, other := range others {
		pieces = append(pieces, other.pieces...)
	}
	return Path{pieces}
}

// Without returns p with a hole. The hole must be one loop inside p that runs
// the same way round, as this package's shapes do until they are mirrored.
func (p Path) Without(hole Path) Path { return p.And(hole.reversedLoop()) }

// reversedLoop returns a path of one loop, run the other way round.
func (p Path) reversedLoop() Path {
	steps := slices.Clone(p.pieces)
	steps = slices.DeleteFunc(steps, func(s piece) bool { return s.verb == closeLoop })
	if len(steps) == 0 {
		return Path{}
	}
	last := len(steps) - 1
	back := Through(steps[last].to)
	for i := last; i > 0; i-- {
		step := steps[i]
		reversed := piece{verb: step.verb, first: step.second, second: step.first, to: steps[i-1].to}
		back.pieces = append(back.pieces, reversed)
	}
	return back.Close()
}

// Shift moves the path.
func (p Path) Shift(dx, dy float64) Path {
	return p.mapped(func(q Point) Point { return Point{q.X + dx, q.Y + dy} })
}

// Scale stretches the path away from the origin.
func (p Path) Scale(kx, ky float64) Path {
	return p.mapped(func(q Point) Point { return Point{q.X * kx, q.Y * ky} })
}

// Mirror flips the path left to right about the upright line at x.
func (p Path) Mirror(x float64) Path { return p.Scale(-1, 1).Shift(2*x, 0) }

// Turn rotates the path clockwise about x, y.
func (p Path) Turn(degrees, x, y float64) Path { return p.mapped(turner(degrees, Point{x, y})) }

// turner returns a function that rotates a point clockwise about a pivot.
func turner(degrees float64, pivot Point) func(Point) Point {
	unit := Polar(1, degrees)
	return func(q Point) Point {
		q = q.Sub(pivot)
		return pivot.Add(Point{q.X*unit.X - q.Y*unit.Y, q.X*unit.Y + q.Y*unit.X})
	}
}

// mapped returns a copy of the path with each of its points put through f.
func (p Path) mapped(f func(Point) Point) Path {
	pieces := slices.Clone(p.pieces)
	for i := range pieces {
		s := &pieces[i]
		if s.verb == curveTo {
			s.first = f(s.first)
			s.second = f(s.second)
		}
		if s.verb != closeLoop {
			s.to = f(s.to)
		}
	}
	return Path{pieces}
}

// bounds encloses the path and its control points.
func (p Path) bounds() Rect {
	low := Point{math.Inf(1), math.Inf(1)}
	high := Point{math.Inf(-1), math.Inf(-1)}
	p.mapped(func(q Point) Point {
		low = Point{min(low.X, q.X), min(low.Y, q.Y)}
		high = Point{max(high.X, q.X), max(high.Y, q.Y)}
		return q
	})
	if low.X > high.X { // there are no points
		return Rect{}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}
