package grid

import "strings"

// Direction is one of the four ways along a row or a column.
type Direction int

// The directions, clockwise. North is up.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists all four.
var Directions = [...]Direction{North, East, South, West}

// offsets has one step in each direction.
var offsets = [...]struct{ dx, dy int }{North: {0, 1}, East: {1, 0}, South: {0, -1}, West: {-1, 0}}

// The directions as a move and as a board write them, in the order of Directions.
const (
	directionLetters = "nesw"
	directionArrows  = "^>v<"
)

// ParseDirection reads n, e, s or w.
func ParseDirection(text string) (Direction, bool) {
	at := strings.Index(directionLetters, text)
	return Direction(at), len(text) == 1 && at >= 0
}

// ParseArrow reads ^, >, v or <.
func ParseArrow(arrow byte) (Direction, bool) {
	at := strings.IndexByte(directionArrows, arrow)
	return Direction(at), at >= 0
}

// String is n, e, s or w.
func (d Direction) String() string { return directionLetters[d : d+1] }

// Arrow is ^, >, v or <.
func (d Direction) Arrow() byte { return directionArrows[d] }

// Offset is one step in the direction. North is a growing y.
func (d Direction) Offset() (dx, dy int) { return offsets[d].dx, offsets[d].dy }

// Right is the direction after a quarter turn clockwise.
func (d Direction) Right() Direction { return d.turned(1) }

// Opposite is the direction after a half turn.
func (d Direction) Opposite() Direction { return d.turned(2) }

// turned is the direction after so many quarter turns clockwise.
func (d Direction) turned(quarters Direction) Direction {
	return (d + quarters) % Direction(len(Directions))
}

// Ascends reports whether a step in the direction leads to a Square with a higher number.
func (d Direction) Ascends() bool { return d == North || d == East }

// Degrees is the angle of the direction, clockwise from north.
func (d Direction) Degrees() float64 { return 90 * float64(d) }
