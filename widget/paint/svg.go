package paint

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// SVG reads a path in SVG's notation, such as "M0 0 L10 0 Q10 10 0 10 Z". It
// knows the commands M, L, H, V, Q, C, S and Z, and their relative forms in
// lower case, and plain decimals set apart by a blank, a comma or a minus.
// Paths are written by programmers, so it panics on anything else.
func SVG(data string) Path {
	reader := svgReader{rest: data}
	var command byte
	reader.skipBlanks()
	for reader.rest != "" {
		next := reader.rest[0]
		isLetter := next >= 'A' // digits and signs come before the letters
		if isLetter {
			command = next
			reader.rest = reader.rest[1:]
		}
		command = reader.read(command)
		reader.skipBlanks()
	}
	return Path{reader.pieces}
}

// svgReader is a path that is being read.
type svgReader struct {
	rest   string  // the text that is still to read
	pieces []piece // what has been read
	pen    Point   // where the last piece ended
	start  Point   // where the present loop began
}

// read takes the numbers of one command, and returns the command that further numbers imply.
func (r *svgReader) read(command byte) byte {
	var origin Point
	if command >= 'a' { // in lower case, the numbers count from the pen
		origin = r.pen
	}
	point := func() Point { return origin.Add(Point{r.number(), r.number()}) }
	switch unicode.ToLower(rune(command)) {
	case 'm':
		r.add(piece{verb: moveTo, to: point()})
		r.start = r.pen
		return command - 'M' + 'L' // L after M, and l after m
	case 'l':
		r.add(piece{verb: lineTo, to: point()})
	case 'h':
		r.add(piece{verb: lineTo, to: Point{origin.X + r.number(), r.pen.Y}})
	case 'v':
		r.add(piece{verb: lineTo, to: Point{r.pen.X, origin.Y + r.number()}})
	case 'q': // a curve with one control point is also one with two, each two thirds of the way to it
		control := point()
		to := point()
		first := r.pen.Toward(control, 2.0/3)
		second := to.Toward(control, 2.0/3)
		r.add(piece{verb: curveTo, first: first, second: second, to: to})
	case 'c':
		r.add(piece{verb: curveTo, first: point(), second: point(), to: point()})
	case 's':
		r.add(piece{verb: curveTo, first: r.smoothControl(), second: point(), to: point()})
	case 'z':
		r.add(piece{verb: closeLoop})
		r.pen = r.start
		return 0 // no number may follow
	default:
		panic(fmt.Sprintf("paint: unknown path command %q before %q", command, r.rest))
	}
	return command
}

// add appends a piece, and moves the pen to its end.
func (r *svgReader) add(p piece) {
	r.pieces = append(r.pieces, p)
	r.pen = p.to
}

// smoothControl mirrors the last curve's control point through the pen.
func (r *svgReader) smoothControl() Point {
	n := len(r.pieces)
	if n > 0 && r.pieces[n-1].verb == curveTo {
		return r.pieces[n-1].second.Toward(r.pen, 2)
	}
	return r.pen
}

func (r *svgReader) skipBlanks() { r.rest = strings.TrimLeft(r.rest, " ,\n\t") }

// number reads one decimal number.
func (r *svgReader) number() float64 {
	r.skipBlanks()
	end := min(1, len(r.rest)) // past the sign or the first digit
	for end < len(r.rest) && isDigitOrPoint(r.rest[end]) {
		end++
	}
	value, err := strconv.ParseFloat(r.rest[:end], 64)
	if err != nil {
		panic(fmt.Sprintf("paint: a path lacks a number at %q", r.rest))
	}
	r.rest = r.rest[end:]
	return value
}

func isDigitOrPoint(b byte) bool { return b == '.' || ('0' <= b && b <= '9') }
