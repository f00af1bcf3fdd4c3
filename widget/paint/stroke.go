package paint

import (
	"math"
	"slices"
)

// widen returns the outline of a round pen drawn along the contours.
func widen(contours []contour, width float64) []contour {
	radius := width / 2
	var outlines []contour
	for _, c := range contours {
		there := c.points
		back := slices.Clone(c.points)
		slices.Reverse(back)
		last := len(there) - 1
		switch {
		case last == 0:
			dot := Circle(there[0].X, there[0].Y, radius)
			outlines = append(outlines, dot.flatten()...)
		case c.closed: // a ring has an edge on each side
			outlines = append(outlines, leftEdge(there[:last], radius), leftEdge(back[:last], radius))
		default: // a loop that goes there and back gets its round ends from the two U-turns
			loop := slices.Concat(there[:last], back[:last])
			outlines = append(outlines, leftEdge(loop, radius))
		}
	}
	return outlines
}

// leftEdge follows a loop at a distance on its left, rounding the outer corners. Its angles are in degrees.
func leftEdge(loop []Point, distance float64) contour {
	const left = -90
	edge := make([]Point, 0, 3*len(loop))
	// The widest angle of a round corner that one straight piece can stand for.
	step := 2 * math.Acos(max(0, 1-tolerance/distance)) * 180 / math.Pi
	headingIn := loop[0].Sub(loop[len(loop)-1]).Angle()
	for i, corner := range loop {
		next := loop[(i+1)%len(loop)]
		headingOut := next.Sub(corner).Angle()
		turn := turnBetween(headingIn, headingOut)
		edge = append(edge, corner.Add(Polar(distance, headingIn+left)))
		if turn < 0 { // an inner corner: going by the pen's centre keeps the winding right
			edge = append(edge, corner)
		}
		for angle := step; angle < turn; angle += step {
			edge = append(edge, corner.Add(Polar(distance, headingIn+left+angle)))
		}
		edge = append(edge, corner.Add(Polar(distance, headingOut+left)))
		headingIn = headingOut
	}
	return contour{points: edge, closed: true}
}

// turnBetween is the turn from one heading to another: positive to the right. A U-turn counts as one to the right.
func turnBetween(from, to float64) float64 {
	const uTurnLeft = -179.9
	turn := math.Remainder(to-from, 360)
	if turn < uTurnLeft {
		turn += 360
	}
	return turn
}
