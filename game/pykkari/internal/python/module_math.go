package python

import (
	"maps"
	"math"

	"parlour/game"
	"parlour/game/pykkari/internal/precise"
)

var mathModule = newMathModule()

func newMathModule() *Module {
	table := members(`acosh asinh atanh cbrt comb copysign cosh dist erf erfc exp2 expm1 fmod frexp fsum gamma isclose
		isfinite isinf isnan isqrt lcm ldexp lgamma log1p modf nextafter perm prod remainder sinh tanh ulp`,
		rounding("floor", math.Floor),
		rounding("ceil", math.Ceil),
		rounding("trunc", math.Trunc),
		exact("fabs", math.Abs),
		exact("degrees", func(x float64) float64 { return x * (180 / math.Pi) }),
		exact("radians", func(x float64) float64 { return x * (math.Pi / 180) }),
		checked("sqrt", math.Sqrt),
		checked("exp", precise.Exp),
		checked("log2", precise.Log2),
		checked("log10", precise.Log10),
		checked("asin", precise.Asin),
		checked("acos", precise.Acos),
		checked("atan", precise.Atan),
		ofAngle("sin", precise.Sin),
		ofAngle("cos", precise.Cos),
		ofAngle("tan", precise.Tan),
		&Builtin{Name: "atan2", Least: 2, Most: 2, Do: mathAtan2},
		&Builtin{Name: "hypot", Most: Unlimited, Do: mathHypot},
		&Builtin{Name: "log", Least: 1, Most: 2, Do: mathLog},
		&Builtin{Name: "pow", Least: 2, Most: 2, Do: mathPow},
		&Builtin{Name: "factorial", Least: 1, Most: 1, Do: mathFactorial},
		&Builtin{Name: "gcd", Most: Unlimited, Do: mathGCD},
	)
	maps.Copy(table, map[string]Value{
		"pi": Float(math.Pi), "tau": Float(2 * math.Pi), "e": Float(math.E),
		"inf": Float(math.Inf(1)), "nan": Float(math.NaN()),
	})
	return &Module{name: "math", members: table}
}

func ofOneValue(name string, do func(*Machine, Value) Value) *Builtin {
	return &Builtin{Name: name, Least: 1, Most: 1, Do: func(m *Machine, arguments []Value) Value {
		return do(m, arguments[0])
	}}
}

func rounding(name string, round func(float64) float64) *Builtin {
	return ofOneValue(name, func(m *Machine, value Value) Value { return m.toWhole(value, round) })
}

// exact makes a function that cannot fail.
func exact(name string, f func(float64) float64) *Builtin {
	return ofOneValue(name, func(m *Machine, value Value) Value { return Float(f(m.needFloat(value))) })
}

// checked makes a function that is not defined for every number.
func checked(name string, f func(float64) float64) *Builtin {
	return ofOneValue(name, func(m *Machine, value Value) Value { return m.applyChecked(f, value) })
}

func ofAngle(name string, f func(float64) float64) *Builtin {
	return ofOneValue(name, func(m *Machine, value Value) Value {
		angle := m.needFloat(value)
		if isFinite(angle) && math.Abs(angle) > precise.LargestAngle {
			panic(m.refusalOf(name + "(" + floatText(angle) + ")"))
		}
		return m.applyChecked(f, value)
	})
}

func (m *Machine) applyChecked(f func(float64) float64, value Value) Float {
	m.Spend(slowWork / 2)
	x := m.needFloat(value)
	result := f(x)
	switch {
	case math.IsNaN(result) && !math.IsNaN(x), math.IsInf(result, 0) && x == 0:
		panic(m.outsideDomain())
	case math.IsInf(result, 0) && isFinite(x):
		panic(m.outsideRange())
	}
	return Float(result)
}

func (m *Machine) outsideDomain() *exception {
	return m.worded(valueError, game.Say("python.domain"), "math domain error")
}

func (m *Machine) outsideRange() *exception {
	return m.worded(overflowError, game.Say("python.overflow"), "math range error")
}

func mathAtan2(m *Machine, arguments []Value) Value {
	m.Spend(slowWork)
	return Float(precise.Atan2(m.needFloat(arguments[0]), m.needFloat(arguments[1])))
}

func mathHypot(m *Machine, arguments []Value) Value {
	if len(arguments) != 2 {
		panic(m.refusalOf("hypot(…, …, …)"))
	}
	return Float(precise.Hypot(m.needFloat(arguments[0]), m.needFloat(arguments[1])))
}

func mathLog(m *Machine, arguments []Value) Value {
	logarithm := m.applyChecked(precise.Log, arguments[0])
	if len(arguments) == 1 {
		return logarithm
	}
	return m.arithmetic("/", logarithm, m.applyChecked(precise.Log, arguments[1]))
}

func mathPow(m *Machine, arguments []Value) Value {
	m.Spend(slowWork)
	x := m.needFloat(arguments[0])
	y := m.needFloat(arguments[1])
	result := precise.Pow(x, y)
	switch {
	case isFinite(result) || !isFinite(x) || !isFinite(y):
		return Float(result)
	case math.IsNaN(result) || x == 0:
		panic(m.outsideDomain())
	}
	panic(m.outsideRange())
}

func mathFactorial(m *Machine, arguments []Value) Value {
	n := m.NeedInt(arguments[0])
	if n < 0 {
		panic(m.worded(valueError, game.Say("python.domain"), "factorial() not defined for negative values"))
	}
	product := int64(1)
	for factor := range n {
		m.Spend(1)
		product = m.multiply(product, factor+1)
	}
	return Int(product)
}

func mathGCD(m *Machine, arguments []Value) Value {
	var divisor int64
	for _, argument := range arguments {
		other := m.NeedInt(argument)
		for other != 0 {
			m.Spend(1)
			remainder := divisor % other
			divisor = other
			other = remainder
		}
	}
	return builtinAbs(m, []Value{Int(divisor)})
}
