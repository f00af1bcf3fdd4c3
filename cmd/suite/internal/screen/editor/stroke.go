package editor

import (
	"cmp"
	"image"
	"strings"

	"parlour/game/scene"
	"parlour/levels"
)

// headings are the ways that a brush's four marks face.
var headings = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// stroke is one use of a brush, by the mouse or the keys.
type stroke struct {
	draft *Draft
	brush scene.Brush
	from  image.Point // where it began
	at    image.Point // where it has got to
	// before is the level that the stroke found. A unique thing is dragged over it, and leaves no trail.
	before levels.Level
	// tapped says that the stroke is still on its first square, which held the brush's thing already.
	tapped bool
}

// beginStroke paints the first square, unless that holds the brush's thing already.
func beginStroke(draft *Draft, brush scene.Brush, square image.Point) *stroke {
	s := &stroke{draft: draft, brush: brush, from: square, at: square, before: draft.Level()}
	s.tapped = strings.IndexByte(brush.Marks, draft.mark(square)) >= 0
	draft.endGesture()
	if !s.tapped {
		s.paint(square)
	}
	return s
}

// paint puts the brush's thing on some squares or, if it is unique, on the last of them alone.
func (s *stroke) paint(squares ...image.Point) {
	mark := s.brush.Marks[0]
	if s.brush.Unique {
		s.draft.move(s.before, mark, squares[len(squares)-1])
	} else {
		s.draft.put(mark, squares...)
	}
}

// turns reports whether a brush paints a thing that has a heading, such as a ranger.
func turns(brush scene.Brush) bool { return len(brush.Marks) == len(headings) }

// extend paints on to a square, which may be off the grid. A thing with a heading stays, and turns toward it.
func (s *stroke) extend(to image.Point) {
	if to == s.at {
		return
	}
	s.tapped = false
	if turns(s.brush) {
		s.at = to
		if to != s.from {
			s.draft.put(s.brush.Marks[toward(to.Sub(s.from))], s.from)
		}
		return
	}
	s.paint(line(s.at, to)...)
	s.at = to
}

// line lists the squares after one, straight on to another. It never steps
// diagonally, so that a wall has no gap and a corridor can be walked.
func line(from, to image.Point) []image.Point {
	way := to.Sub(from)
	columns := max(way.X, -way.X)
	rows := max(way.Y, -way.Y)
	var squares []image.Point
	sign := image.Pt(cmp.Compare(way.X, 0), cmp.Compare(way.Y, 0))
	var x, y int
	for x < columns || y < rows {
		if (2*x+1)*rows < (2*y+1)*columns { // the line leaves this square by its side
			x++
		} else {
			y++
		}
		squares = append(squares, from.Add(image.Pt(x*sign.X, y*sign.Y)))
	}
	return squares
}

// end finishes the stroke. A tap on the brush's own thing turns it or, if it has no heading, takes it away.
func (s *stroke) end() {
	if !s.tapped || !s.draft.has(s.from) {
		return
	}
	if turns(s.brush) {
		turn(s.draft, s.from)
	} else {
		s.draft.put(s.draft.ground(), s.from)
	}
}

// turn gives the thing on a square a quarter turn clockwise, if it has a heading.
func turn(draft *Draft, square image.Point) {
	for _, brush := range draft.drafting.Brushes {
		at := strings.IndexByte(brush.Marks, draft.mark(square))
		if at >= 0 {
			next := (at + 1) % len(brush.Marks)
			draft.put(brush.Marks[next], square)
		}
	}
}

// toward returns the index of the heading that is nearest to an offset.
func toward(offset image.Point) int {
	best := 0
	along := func(i int) int { return headings[i].X*offset.X + headings[i].Y*offset.Y }
	for i := range headings {
		if along(i) > along(best) {
			best = i
		}
	}
	return best
}
