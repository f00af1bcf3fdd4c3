package python

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

var (
	intPattern   = regexp.MustCompile(`^[-+]?[0-9](?:_?[0-9])*$`)
	floatPattern = regexp.MustCompile(`^[-+]?(?:inf|infinity|nan|` + syntax.DecimalPattern + `)$`)
)

// numeral prepares a string for being read as a number.
func (m *Machine) numeral(value Value) string {
	const workPerByte = 4
	text := strings.TrimSpace(m.NeedText(value))
	m.Spend(workPerByte * len(text))
	isForeignDigit := func(character rune) bool { return character > unicode.MaxASCII && unicode.IsDigit(character) }
	if strings.ContainsFunc(text, isForeignDigit) {
		panic(m.refusal(game.Say("python.feature.digits")))
	}
	return text
}

func builtinInt(m *Machine, arguments []Value) Value {
	switch {
	case len(arguments) == 0:
		return Int(0)
	case len(arguments) > 1:
		panic(m.refusalOf("int(…, base)"))
	case !isStr(arguments[0]):
		return m.toWhole(arguments[0], math.Trunc)
	}
	text := m.numeral(arguments[0])
	if !intPattern.MatchString(text) {
		const longestQuoted = 200
		quoted := []rune(m.repr(arguments[0]))
		words := "invalid literal for int() with base 10: " + string(quoted[:min(len(quoted), longestQuoted)])
		panic(m.worded(valueError, game.Say("python.notInt").With("Text", preview(arguments[0])), words))
	}
	whole, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 10, 64)
	if err != nil {
		panic(m.tooBig())
	}
	return Int(whole)
}

// toWhole makes a number whole by some kind of rounding.
func (m *Machine) toWhole(value Value, round func(float64) float64) Value {
	whole, isInt := asInt(value)
	if isInt {
		return Int(whole)
	}
	x := round(m.needFloat(value))
	cause := game.Say("python.notInt")
	switch {
	case math.IsNaN(x):
		panic(m.worded(valueError, cause.With("Text", "nan"), "cannot convert float NaN to integer"))
	case math.IsInf(x, 0):
		panic(m.worded(overflowError, cause.With("Text", "inf"), "cannot convert float infinity to integer"))
	case x < math.MinInt64 || x >= -math.MinInt64:
		panic(m.tooBig())
	}
	return Int(x)
}

func builtinFloat(m *Machine, arguments []Value) Value {
	if len(arguments) == 0 {
		return Float(0)
	}
	if !isStr(arguments[0]) {
		return Float(m.needFloat(arguments[0]))
	}
	text := strings.ToLower(m.numeral(arguments[0]))
	if !floatPattern.MatchString(text) {
		words := "could not convert string to float: " + m.repr(arguments[0])
		panic(m.worded(valueError, game.Say("python.notFloat").With("Text", preview(arguments[0])), words))
	}
	if strings.HasSuffix(text, "nan") {
		return Float(math.NaN())
	}
	x, _ := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64) // too large a number is infinity
	return Float(x)
}

// mostPlaces is more decimal places than any float has, on either side of its point.
const mostPlaces = 400

// builtinRound rounds to the nearest, and a half to the even neighbour.
func builtinRound(m *Machine, arguments []Value) Value {
	if optional(arguments, 1) == nil {
		return m.toWhole(arguments[0], math.RoundToEven)
	}
	x := m.needFloat(arguments[0])
	places := int(max(-mostPlaces, min(m.NeedInt(arguments[1]), mostPlaces)))
	whole, isInt := asInt(arguments[0])
	switch {
	case isInt && places >= 0:
		return Int(whole)
	case isInt:
		rounded := m.roundToTens(big.NewRat(whole, 1), -places)
		if !rounded.IsInt64() {
			panic(m.tooBig())
		}
		return Int(rounded.Int64())
	case !isFinite(x):
		return Float(x)
	case places >= 0:
		rounded, _ := strconv.ParseFloat(m.digits(x, 'f', places), 64) // strconv has just written it
		return Float(rounded)
	}
	rounded, _ := m.roundToTens(new(big.Rat).SetFloat64(x), -places).Float64()
	if !isFinite(rounded) {
		panic(m.exception(overflowError, game.Say("python.overflow")))
	}
	return Float(math.Copysign(rounded, x))
}

// roundToTens rounds to a whole number that ends in some zeros.
func (m *Machine) roundToTens(x *big.Rat, zeros int) *big.Int {
	m.Spend(2 * slowWork)
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(zeros)), nil)
	divisor := new(big.Int).Mul(x.Denom(), unit)
	units, remainder := new(big.Int).DivMod(x.Num(), divisor, new(big.Int))
	againstHalf := remainder.Lsh(remainder, 1).Cmp(divisor)
	if againstHalf > 0 || againstHalf == 0 && units.Bit(0) == 1 {
		units.Add(units, big.NewInt(1))
	}
	return units.Mul(units, unit)
}
