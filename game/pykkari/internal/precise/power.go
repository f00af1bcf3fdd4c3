package precise

import "math"

var (
	ln2  = wide{math.Ln2, 2.3190468138462996e-17}
	ln10 = wide{math.Ln10, -2.1707562233822494e-16}
)

// largestExponent is a power of e beyond which every float64 is infinite or zero.
const largestExponent = 750

// exp returns e to the power x, as a number near 1 and the power of two that it must be multiplied by.
func exp(x wide) (nearOne wide, twos int) {
	count := math.Round(x.high / math.Ln2)
	rest := x.minus(ln2.times(widen(count)))
	term := widen(1)
	for n := 1.0; math.Abs(term.high) > negligible; n++ {
		nearOne = nearOne.plus(term)
		term = term.times(rest).over(widen(n))
	}
	return nearOne, int(count)
}

// log returns the natural logarithm of an ordinary positive number.
func log(x float64) wide {
	nearOne, twos := math.Frexp(x)
	if nearOne < 1/math.Sqrt2 {
		nearOne *= 2
		twos--
	}
	// With z = (x-1) / (x+1), the logarithm is 2 (z + z³/3 + z⁵/5 + …).
	z := sum(nearOne, -1).over(sum(nearOne, 1))
	square := z.times(z)
	var half wide
	power := z
	for n := 1.0; math.Abs(power.high) > negligible*math.Abs(z.high); n += 2 {
		half = half.plus(power.over(widen(n)))
		power = power.times(square)
	}
	return half.plus(half).plus(ln2.times(widen(float64(twos))))
}

// Exp returns e to the power x.
func Exp(x float64) float64 {
	if !isOrdinary(x) || math.Abs(x) > largestExponent {
		return math.Exp(x)
	}
	nearOne, twos := exp(widen(x))
	return math.Ldexp(nearOne.high, twos)
}

// Pow returns x to the power y.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case y == 0.5 || !isOrdinary(x) || !isOrdinary(y) || x < 0 && y != math.Trunc(y):
		return math.Pow(x, y)
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	}
	logarithm := log(math.Abs(x))
	if math.Abs(logarithm.high*y) > largestExponent {
		return math.Exp(logarithm.high * y)
	}
	nearOne, twos := exp(logarithm.times(widen(y)))
	return math.Ldexp(nearOne.high, twos)
}

// Log returns the natural logarithm.
func Log(x float64) float64 { return logTo(x, widen(1)) }

// Log2 returns the logarithm to base 2.
func Log2(x float64) float64 { return logTo(x, ln2) }

// Log10 returns the logarithm to base 10.
func Log10(x float64) float64 { return logTo(x, ln10) }

func logTo(x float64, logOfBase wide) float64 {
	if !isOrdinary(x) || x < 0 {
		return math.Log(x)
	}
	return log(x).over(logOfBase).high
}

// Hypot returns the square root of x² + y².
func Hypot(x, y float64) float64 {
	if !isOrdinary(x) || !isOrdinary(y) {
		return math.Hypot(x, y)
	}
	// Bring both near 1, so that their squares fit.
	_, twos := math.Frexp(max(math.Abs(x), math.Abs(y)))
	x = math.Ldexp(x, -twos)
	y = math.Ldexp(y, -twos)
	return math.Ldexp(product(x, x).plus(product(y, y)).root().high, twos)
}
