// Package robot is the world of the pykkar module: a floor with walls, boxes and cones, and a robot that works on it.
package robot

import "slices"

// MostSquares is the longest side of a world.
const MostSquares = 99

// mostCones is the highest pile.
const mostCones = 9

// Place is a square, counted from 0 at the top left.
type Place struct{ X, Y int }

// Direction is the way that the robot faces.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
	directions
)

// String gives the direction's letter: N, E, S or W.
func (d Direction) String() string { return paintedRobots[d : d+1] }

// Next returns the neighbouring square in a direction.
func (p Place) Next(direction Direction) Place {
	switch direction {
	case North:
		p.Y--
	case East:
		p.X++
	case South:
		p.Y++
	default:
		p.X--
	}
	return p
}

// Square is what is on one square, apart from the robot.
type Square struct {
	Wall, Painted, Box bool
	Cones              uint8
}

// IsFree reports whether the robot could step here.
func (s Square) IsFree() bool { return !s.Wall && !s.Box && s.Cones == 0 }

// Robot is the robot's own state.
type Robot struct {
	Place
	Facing Direction
	// Carrying tells whether it holds a cone.
	Carrying bool
}

// World is a rectangle of squares with a robot on it.
type World struct {
	Width, Height int
	Robot         Robot
	// squares holds the rows, one after another.
	squares []Square
	// edits counts the changes to the squares.
	edits uint32
}

// Clone returns a copy that can change apart from the world.
func (w *World) Clone() *World {
	clone := *w
	clone.squares = slices.Clone(w.squares)
	return &clone
}

// At returns a square. All beyond the edge is wall.
func (w *World) At(place Place) Square {
	if place.X < 0 || place.Y < 0 || place.X >= w.Width || place.Y >= w.Height {
		return Square{Wall: true}
	}
	return w.squares[place.Y*w.Width+place.X]
}

// set changes a square of the floor.
func (w *World) set(place Place, square Square) {
	if w.At(place) != square {
		w.squares[place.Y*w.Width+place.X] = square
		w.edits++
	}
}

// Ahead returns the square that the robot faces.
func (w *World) Ahead() Place { return w.Robot.Next(w.Robot.Facing) }

// State sums up a world. If it is the same at two times, then so is the world.
func (w *World) State() uint64 {
	pose := (w.Robot.Y*w.Width+w.Robot.X)*int(directions) + int(w.Robot.Facing)
	return uint64(w.edits)<<16 | uint64(pose) // picking up a cone is an edit too
}

// Squares yields every square with its place, row by row.
func (w *World) Squares(yield func(Place, Square) bool) {
	for i, square := range w.squares {
		if !yield(Place{i % w.Width, i / w.Width}, square) {
			return
		}
	}
}
