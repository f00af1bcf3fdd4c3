package paint

import "math"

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

// unitCircle is stretched and moved to make every circle and ellipse.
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
	centers := [...]Point{inner.At(0, 0), inner.At(1, 0), inner.At(1, 1), inner.At(0, 1)} // of the corners, clockwise
	for i, center := range centers {
		from := 180 + 90*float64(i)
		path.pieces = append(path.pieces, piece{verb: lineTo, to: center.Add(Polar(radius, from))})
		path = path.arc(center, radius, from, from+90)
	}
	return path.Close()
}

// Rounded is r as a path, with corners of the given radius.
func (r Rect) Rounded(radius float64) Path { return Box(r.X, r.Y, r.W, r.H, radius) }

// Star is a star about x, y with one tip pointing up.
func Star(x, y, outer, inner float64, tips int) Path {
	points := make([]Point, 2*tips)
	for i := range points {
		radius := outer
		if i%2 == 1 {
			radius = inner
		}
		angle := 180*float64(i)/float64(tips) - 90
		points[i] = Point{x, y}.Add(Polar(radius, angle))
	}
	return Through(points...).Close()
}

// arc continues the path, in curves of at most a quarter turn each.
func (p Path) arc(center Point, radius, from, to float64) Path {
	count := max(1, math.Ceil(math.Abs(to-from)/90))
	step := (to - from) / count
	// How far the control points lie from the ends, for the curve that is nearest to a circle.
	handle := radius * 4 / 3 * math.Tan(step*math.Pi/180/4)
	for i := range int(count) {
		start := from + step*float64(i)
		end := from + step*float64(i+1)
		startPoint := center.Add(Polar(radius, start))
		endPoint := center.Add(Polar(radius, end))
		p.pieces = append(p.pieces, piece{
			verb:   curveTo,
			first:  startPoint.Add(Polar(handle, start+90)),
			second: endPoint.Sub(Polar(handle, end+90)),
			to:     endPoint,
		})
	}
	return p
}
