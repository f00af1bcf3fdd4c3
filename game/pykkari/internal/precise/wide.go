// Package precise has the functions of package math, rounded to the nearest float64.
//
// Go's own are often wrong in the last digit, which a program that prints 1.1 ** 10 would show. CPython uses the C
// library, whose answers are nearly always the nearest. So these work with twice the digits, and round once.
package precise

import "math"

// wide is a number of about 32 digits: the sum of a float64 and a much smaller one.
type wide struct{ high, low float64 }

func widen(x float64) wide { return wide{high: x} }

// sum adds two numbers, and keeps what rounding would lose.
func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

// product multiplies two numbers, and keeps what rounding would lose.
func product(a, b float64) wide {
	high := float64(a * b) // the conversion keeps the compiler from fusing this with a later addition
	return wide{high, math.FMA(a, b, -high)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) plus(b wide) wide {
	highs := sum(a.high, b.high)
	return sum(highs.high, highs.low+a.low+b.low)
}

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	highs := product(a.high, b.high)
	return sum(highs.high, highs.low+a.high*b.low+a.low*b.high)
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	remainder := a.minus(b.times(widen(quotient)))
	return sum(quotient, remainder.high/b.high)
}

func (a wide) root() wide {
	if a.high == 0 {
		return a
	}
	guess := math.Sqrt(a.high)
	return sum(guess, a.minus(product(guess, guess)).high/(2*guess))
}

// negligible is the share of a series below which its terms no longer matter.
const negligible = 1e-26

// isOrdinary reports whether a number is neither zero, infinite nor NaN. For the others, package math is exact.
func isOrdinary(x float64) bool { return x != 0 && !math.IsInf(x, 0) && !math.IsNaN(x) }
