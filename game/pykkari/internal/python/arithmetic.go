package python

import (
	"math"
	"math/big"
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/precise"
	"parlour/game/pykkari/internal/syntax"
)

// arithmetic applies + - * / // % or ** to two values.
func (m *Machine) arithmetic(operator syntax.Operator, left, right Value) Value {
	a, isLeftInt := asInt(left)
	b, isRightInt := asInt(right)
	if isLeftInt && isRightInt {
		return m.intArithmetic(operator, a, b)
	}
	x, isLeftNumber := asFloat(left)
	y, isRightNumber := asFloat(right)
	var result Value
	switch {
	case isLeftNumber && isRightNumber:
		result = Float(m.floatArithmetic(operator, x, y))
	case operator == "+":
		result = m.join(left, right)
	case operator == "*" && isRightInt:
		result = m.repeat(left, b)
	case operator == "*" && isLeftInt:
		result = m.repeat(right, a)
	case operator == "%" && isStr(left):
		panic(m.refusalOf(`"…" % …`))
	}
	if result == nil {
		panic(m.wrongOperands(operator, left, right))
	}
	return result
}

func (m *Machine) wrongOperands(operator syntax.Operator, left, right Value) *exception {
	cause := game.Say("python.wrongOperands").With("Left", left.typeName()).With("Right", right.typeName())
	if isTextAndNumber(left, right) {
		cause = game.Say("python.textAndNumber")
	}
	return m.exception(typeError, explainUncalled(cause.With("Operator", string(operator)), left, right))
}

func (m *Machine) checkDivisor(isZero bool, words string) {
	if isZero {
		panic(m.worded(zeroDivisionError, game.Say("python.divisionByZero"), words))
	}
}

func (m *Machine) intArithmetic(operator syntax.Operator, a, b int64) Value {
	switch operator {
	case "+":
		if (a+b > a) != (b > 0) {
			panic(m.tooBig())
		}
		return Int(a + b)
	case "-":
		if (a-b < a) != (b > 0) {
			panic(m.tooBig())
		}
		return Int(a - b)
	case "*":
		return Int(m.multiply(a, b))
	case "/":
		m.checkDivisor(b == 0, "division by zero")
		return Float(m.divide(a, b))
	case "//":
		m.checkDivisor(b == 0, "integer division or modulo by zero")
		if b == -1 {
			return m.negate(Int(a))
		}
		if modulo(a, b) != a%b {
			return Int(a/b - 1)
		}
		return Int(a / b)
	case "%":
		m.checkDivisor(b == 0, "integer modulo by zero")
		return Int(modulo(a, b))
	default:
		return m.intPower(a, b)
	}
}

// modulo is the remainder that has the sign of the divisor.
func modulo(a, b int64) int64 {
	remainder := a % b
	if remainder != 0 && (remainder < 0) != (b < 0) {
		remainder += b
	}
	return remainder
}

func (m *Machine) multiply(a, b int64) int64 {
	product := a * b
	if a != 0 && (product/a != b || a == -1 && b == math.MinInt64) {
		panic(m.tooBig())
	}
	return product
}

// fitsFloat reports whether a whole number can be made a float with no rounding.
func fitsFloat(whole int64) bool { return -1<<53 <= whole && whole <= 1<<53 }

func (m *Machine) divide(a, b int64) float64 {
	if a == 0 || fitsFloat(a) && fitsFloat(b) {
		return float64(a) / float64(b)
	}
	m.Spend(slowWork)
	quotient, _ := big.NewRat(a, b).Float64()
	return quotient
}

func (m *Machine) intPower(base, exponent int64) Value {
	if exponent < 0 {
		return Float(m.floatPower(float64(base), float64(exponent)))
	}
	result := int64(1)
	for ; exponent > 0; exponent /= 2 {
		m.Spend(1)
		if exponent%2 == 1 {
			result = m.multiply(result, base)
		}
		if exponent > 1 {
			base = m.multiply(base, base)
		}
	}
	return Int(result)
}

func (m *Machine) floatArithmetic(operator syntax.Operator, x, y float64) float64 {
	switch operator {
	case "+":
		return x + y
	case "-":
		return x - y
	case "*":
		return x * y
	case "/":
		m.checkDivisor(y == 0, "float division by zero")
		return x / y
	case "//":
		m.checkDivisor(y == 0, "float floor division by zero")
		quotient, _ := m.floatDivision(x, y)
		return quotient
	case "%":
		m.checkDivisor(y == 0, "float modulo")
		_, remainder := m.floatDivision(x, y)
		return remainder
	default:
		return m.floatPower(x, y)
	}
}

// floatDivision returns x // y and x % y.
func (m *Machine) floatDivision(x, y float64) (quotient, remainder float64) {
	m.Spend(1 + max(0, math.Ilogb(x)%2048-math.Ilogb(y)%2048)) // math.Mod takes a step for each bit between the two
	remainder = math.Mod(x, y)
	quotient = (x - remainder) / y
	if remainder == 0 {
		remainder = math.Copysign(0, y)
	} else if (remainder < 0) != (y < 0) {
		remainder += y
		quotient--
	}
	if quotient == 0 {
		return math.Copysign(0, x/y), remainder
	}
	// The division may have missed the whole number by a little.
	whole := math.Floor(quotient)
	if quotient-whole > 0.5 {
		whole++
	}
	return whole, remainder
}

func isFinite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }

func (m *Machine) floatPower(x, y float64) float64 {
	if y != 2 && y != 0.5 {
		m.Spend(slowWork)
	}
	result := precise.Pow(x, y)
	if !isFinite(x) || !isFinite(y) {
		return result
	}
	m.checkDivisor(x == 0 && y < 0, "0.0 cannot be raised to a negative power")
	if math.IsNaN(result) {
		panic(m.refusal(game.Say("python.feature.complexNumbers")))
	}
	if math.IsInf(result, 0) {
		panic(m.exception(overflowError, game.Say("python.overflow")))
	}
	return result
}

// join adds two strings, lists or tuples. It returns nil for any other pair.
func (m *Machine) join(left, right Value) Value {
	if isStr(left) && isStr(right) {
		return m.concatenate([]Value{left, right}, "")
	}
	first, isList := left.(*list)
	if !isList || left.typeName() != right.typeName() {
		return nil
	}
	second := right.(*list)
	result := m.newList(first.size()+second.size(), first.isTuple)
	result.items = append(result.items, first.items...)
	result.items = append(result.items, second.items...)
	return result
}

// repeat multiplies a string, list or tuple. It returns nil for anything else.
func (m *Machine) repeat(value Value, times int64) Value {
	times = max(0, min(times, mostMemory+1)) // any more is too much as well, and could overflow
	switch value := value.(type) {
	case *Str:
		m.allocate(objectSize)
		m.allocateMany(times, len(value.text))
		return &Str{text: strings.Repeat(value.text, int(times)), length: value.length * int(times)}
	case *list:
		length := times * value.size()
		result := m.newList(length, value.isTuple)
		for result.size() < length {
			result.items = append(result.items, value.items...)
		}
		return result
	}
	return nil
}
