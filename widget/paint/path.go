package paint

import (
	"math"
	"slices"
)

// Path is an outline of straight and curved pieces. Its methods return new
// paths. Where a path crosses itself the overlap is filled, so a hole needs a
// loop that runs the other way round: see Without.
type Path struct{ pieces []piece }

type verb uint8

const (
	moveTo verb = iota
	lineTo
	curveTo
	closeLoop
)

// piece is one step of a path; only a curve uses the two control points.
type piece struct {
	verb          verb
	first, second Point
	to            Point
}

// Line joins the points x1, y1, x2, y2 and so on, and stays open.
func Line(coordinates ...float64) Path {
	points := make([]Point, len(coordinates)/2)
	for i := range points {
		points[i] = Point{coordinates[2*i], coordinates[2*i+1]}
	}
	return Through(points...)
}

// Through joins the points with straight lines, and stays open.
func Through(points ...Point) Path {
	pieces := make([]piece, len(points))
	for i, point := range points {
		pieces[i] = piece{verb: lineTo, to: point}
	}
	if len(pieces) > 0 {
		pieces[0].verb = moveTo
	}
	return Path{pieces}
}

// Polygon joins the points x1, y1, x2, y2 and so on into a loop.
func Polygon(coordinates ...float64) Path { return Line(coordinates...).Close() }

// arc continues the path, in curves of at most a quarter turn each.
func (p Path) arc(center Point, radius, from, to float64) Path {
	count := max(1, math.Ceil(math.Abs(to-from)/90))
	step := (to - from) / count
	handle := radius * 4 / 3 * math.Tan(step*math.Pi/180/4)
	for i := range int(count) {
		start := from + step*float64(i)
		end := from + step*float64(i+1)
		a := center.Add(Polar(radius, start))
		b := center.Add(Polar(radius, end))
		p.pieces = append(p.pieces, piece{curveTo, a.Add(Polar(handle, start+90)), b.Sub(Polar(handle, end+90)), b})
	}
	return p
}

var unitCircle = Line(1, 0).arc(Point{}, 1, 0, 360).Close()

// Circle is the circle about x, y.
func Circle(x, y, radius float64) Path { return Ellipse(x, y, radius, radius) }

// Ellipse is the upright ellipse about x, y with the two given radii.
func Ellipse(x, y, rx, ry float64) Path {
	return unitCircle.mapped(func(p Point) Point { return Point{x + p.X*rx, y + p.Y*ry} })
}

// Box is a rectangle whose corners are rounded with the given radius.
func Box(x, y, w, h, radius float64) Path {
	radius = min(radius, w/2, h/2)
	if radius <= 0 {
		return Polygon(x, y, x+w, y, x+w, y+h, x, y+h)
	}
	inner := Rect{x, y, w, h}.Inset(radius)
	path := Line(x, y+radius)
	for i, corner := range [...]Point{inner.At(0, 0), inner.At(1, 0), inner.At(1, 1), inner.At(0, 1)} {
		from := 180 + 90*float64(i)
		path.pieces = append(path.pieces, piece{verb: lineTo, to: corner.Add(Polar(radius, from))})
		path = path.arc(corner, radius, from, from+90)
	}
	return path.Close()
}

// Rounded is r as a path, with corners of the given radius.
func (r Rect) Rounded(radius float64) Path { return Box(r.X, r.Y, r.W, r.H, radius) }

// Star is a star about x, y with one tip pointing up.
func Star(x, y, outer, inner float64, tips int) Path {
	points := make([]Point, 2*tips)
	for i := range points {
		radius := [...]float64{outer, inner}[i%2]
		points[i] = Point{x, y}.Add(Polar(radius, 180*float64(i)/float64(tips)-90))
	}
	return Through(points...).Close()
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
func (p Path) Without(hole Path) Path {
	steps := slices.DeleteFunc(slices.Clone(hole.pieces), func(s piece) bool { return s.verb == closeLoop })
	if len(steps) == 0 {
		return p
	}
	back := Through(steps[len(steps)-1].to)
	for i := len(steps) - 1; i > 0; i-- {
		back.pieces = append(back.pieces, piece{steps[i].verb, steps[i].second, steps[i].first, steps[i-1].to})
	}
	return p.And(back.Close())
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

func turner(degrees float64, pivot Point) func(Point) Point {
	unit := Polar(1, degrees)
	return func(q Point) Point {
		q = q.Sub(pivot)
		return pivot.Add(Point{q.X*unit.X - q.Y*unit.Y, q.X*unit.Y + q.Y*unit.X})
	}
}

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
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	p.mapped(func(q Point) Point {
		low, high = Point{min(low.X, q.X), min(low.Y, q.Y)}, Point{max(high.X, q.X), max(high.Y, q.Y)}
		return q
	})
	if low.X > high.X {
		return Rect{}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}
