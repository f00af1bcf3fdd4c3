package precise

import "math"

// LargestAngle is the largest angle, in radians, whose sine, cosine and tangent are precise.
const LargestAngle = 1e12

// quarterTurn is π/2, as the sum of three numbers.
var quarterTurn = [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33}

func sineAndCosine(angle float64) (sine, cosine wide) {
	quarters := math.Round(angle / quarterTurn[0])
	rest := widen(angle)
	for _, part := range quarterTurn {
		turned := product(quarters, part)
		rest = rest.minus(widen(turned.high)).minus(widen(turned.low))
	}
	term := widen(1)
	for n := 1.0; math.Abs(term.high) > negligible; n += 2 {
		cosine = cosine.plus(term)
		term = term.times(rest).over(widen(n))
		sine = sine.plus(term)
		term = term.times(rest).over(widen(-n - 1))
	}
	switch int64(quarters) & 3 {
	case 1:
		return cosine, sine.negated()
	case 2:
		return sine.negated(), cosine.negated()
	case 3:
		return cosine.negated(), sine
	}
	return sine, cosine
}

func isOrdinaryAngle(angle float64) bool { return isOrdinary(angle) && math.Abs(angle) <= LargestAngle }

// Sin returns the sine.
func Sin(angle float64) float64 {
	if !isOrdinaryAngle(angle) {
		return math.Sin(angle)
	}
	sine, _ := sineAndCosine(angle)
	return sine.high
}

// Cos returns the cosine.
func Cos(angle float64) float64 {
	if !isOrdinaryAngle(angle) {
		return math.Cos(angle)
	}
	_, cosine := sineAndCosine(angle)
	return cosine.high
}

// Tan returns the tangent.
func Tan(angle float64) float64 {
	if !isOrdinaryAngle(angle) {
		return math.Tan(angle)
	}
	sine, cosine := sineAndCosine(angle)
	return sine.over(cosine).high
}

// direction returns the angle of the point (x, y). It improves on Go's answer with a step of Newton's method.
func direction(y, x wide) float64 {
	guess := math.Atan2(y.high, x.high)
	if !isOrdinary(y.high) || !isOrdinary(x.high) {
		return guess
	}
	sine, cosine := sineAndCosine(guess)
	across := y.times(cosine).minus(x.times(sine))
	along := x.high*cosine.high + y.high*sine.high
	return guess + across.high/along
}

// otherSide returns the square root of 1 - x².
func otherSide(x float64) wide { return sum(1, -x).times(sum(1, x)).root() }

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 { return direction(widen(y), widen(x)) }

// Atan returns the angle with that tangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the angle with that sine.
func Asin(x float64) float64 { return direction(widen(x), otherSide(x)) }

// Acos returns the angle with that cosine.
func Acos(x float64) float64 { return direction(otherSide(x), widen(x)) }
