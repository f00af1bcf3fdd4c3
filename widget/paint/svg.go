package paint

import (
	"fmt"
	"strconv"
	"strings"
)

// SVG reads a path in SVG's notation, such as "M0 0 L10 0 Q10 10 0 10 Z". It
// knows the commands M, L, H, V, Q, C, S and Z, and their relative forms in
// lower case, and plain decimals set apart by a blank, a comma or a minus.
// Paths are written by programmers, so it panics on anything else.
func SVG(data string) Path {
	reader := svgReader{rest: data}
	var command byte
	for reader.skipBlanks(); reader.rest != ""; reader.skipBlanks() {
		letter := reader.rest[0]
		if letter >= 'A' {
			command = letter
			reader.rest = reader.rest[1:]
		}
		command = reader.read(command)
	}
	return Path{reader.pieces}
}

type svgReader struct {
	rest       string
	pieces     []piece
	pen, start Point
}

// read takes the numbers of one command, and returns the command that further numbers imply.
func (r *svgReader) read(command byte) byte {
	var origin Point
	if command >= 'a' {
		origin = r.pen
	}
	point := func() Point { return origin.Add(Point{r.number(), r.number()}) }
	switch command | 0x20 { // in lower case
	case 'm':
		r.add(piece{verb: moveTo, to: point()})
		r.start = r.pen
		return command - 'M' + 'L'
	case 'l':
		r.add(piece{verb: lineTo, to: point()})
	case 'h':
		r.add(piece{verb: lineTo, to: Point{origin.X + r.number(), r.pen.Y}})
	case 'v':
		r.add(piece{verb: lineTo, to: Point{r.pen.X, origin.Y + r.number()}})
	case 'q':
		control := point()
		to := point()
		r.add(piece{curveTo, r.pen.Toward(control, 2.0/3), to.Toward(control, 2.0/3), to})
	case 'c':
		r.add(piece{curveTo, point(), point(), point()})
	case 's':
		r.add(piece{curveTo, r.smoothControl(), point(), point()})
	case 'z':
		r.add(piece{verb: closeLoop})
		r.pen = r.start
		return 0
	default:
		panic(fmt.Sprintf("paint: unknown path command %q before %q", command, r.rest))
	}
	return command
}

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

func (r *svgReader) number() float64 {
	r.skipBlanks()
	end := min(1, len(r.rest)) // past the sign or the first digit
	for end < len(r.rest) && (r.rest[end] == '.' || r.rest[end] >= '0' && r.rest[end] <= '9') {
		end++
	}
	value, err := strconv.ParseFloat(r.rest[:end], 64)
	if err != nil {
		panic(fmt.Sprintf("paint: a path lacks a number at %q", r.rest))
	}
	r.rest = r.rest[end:]
	return value
}
