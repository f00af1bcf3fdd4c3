package python

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/pykkari/internal/syntax"
)

// evalField gives the text of a field of an f-string.
func (m *Machine) evalField(field *syntax.Field) Value {
	value := m.eval(field.Value)
	format := ""
	if field.Format != nil {
		format = m.NeedText(m.eval(field.Format))
	}
	m.at = field.At
	switch field.Conversion {
	case 'r':
		value = m.NewStr(m.repr(value))
	case 's':
		value = m.NewStr(m.str(value))
	}
	if format == "" {
		return m.NewStr(m.str(value))
	}
	if !isStr(value) && !isNumber(value) {
		panic(m.wrongType(game.Say("python.needNumber"), value))
	}
	return m.NewStr(m.parseFormat(format).apply(value))
}

// format is what follows the colon in a field, such as ">8.2f". A part that is left out is empty.
type format struct {
	machine                                 *Machine
	text                                    string
	fill, align, sign, zero, grouping, kind string
	// precision is -1 if it is left out.
	width, precision int
}

var formatPattern = regexp.MustCompile(`(?s)^(?:(?P<fill>.)?(?P<align>[<>=^]))?(?P<sign>[-+ ])?(?P<rare>z?#?)` +
	`(?P<zero>0)?(?P<width>\d*)(?P<grouping>[,_])?(?:\.(?P<precision>\d+))?(?P<kind>.)?$`)

func (m *Machine) parseFormat(text string) format {
	const mostPrecision = 1000
	m.Spend(slowWork + 4*len(text))
	f := format{machine: m, text: text, precision: -1}
	match := formatPattern.FindStringSubmatch(text)
	if match == nil {
		panic(f.invalid())
	}
	part := func(name string) string { return match[formatPattern.SubexpIndex(name)] }
	f.fill = part("fill")
	f.align = part("align")
	f.sign = part("sign")
	f.zero = part("zero")
	f.grouping = part("grouping")
	f.kind = part("kind")
	f.width, _ = strconv.Atoi(part("width")) // it is 0 if empty, and the largest int if too long
	if part("precision") != "" {
		f.precision, _ = strconv.Atoi(part("precision"))
	}
	isPaddedInGroups := f.grouping != "" && (f.zero != "" || f.fill == "0")
	isRareKind := f.kind == "c" || f.kind == "n"
	if part("rare") != "" || isPaddedInGroups || isRareKind || f.precision > mostPrecision {
		panic(f.refusal())
	}
	return f
}

func (f format) invalid() *exception {
	return f.machine.exception(valueError, game.Say("python.badFormat").Quoting("Text", f.text))
}

func (f format) refusal() halt {
	return f.machine.refusal(game.Say("python.feature.format").Quoting("Text", f.text))
}

func (f format) apply(value Value) string {
	text, isText := value.(*Str)
	if isText {
		return f.applyToText(text)
	}
	whole, isInt := asInt(value)
	base := intBases[f.kind]
	number, _ := asFloat(value)
	var digits string
	if isInt && base > 0 {
		digits = f.intDigits(whole, base)
	} else {
		digits = f.floatDigits(math.Abs(number))
	}
	if slices.Contains([]string{"X", "E", "F", "G"}, f.kind) {
		digits = strings.ToUpper(digits)
	}
	sign := strings.TrimPrefix(f.sign, "-")
	if math.Signbit(number) && !math.IsNaN(number) {
		sign = "-"
	}
	if f.zero != "" {
		return f.pad(sign, f.group(digits), "=")
	}
	return f.pad(sign, f.group(digits), ">")
}

func (f format) applyToText(text *Str) string {
	if f.sign != "" || f.grouping != "" || f.align == "=" || f.kind != "" && f.kind != "s" {
		panic(f.invalid())
	}
	if f.precision >= 0 {
		text = text.slice(f.machine, f.machine.cut(text.size(), None, Int(f.precision), None)).(*Str)
	}
	return f.pad("", text.text, "<")
}

var intBases = map[string]int{"": 10, "d": 10, "b": 2, "o": 8, "x": 16, "X": 16}

func (f format) intDigits(whole int64, base int) string {
	if f.precision >= 0 {
		panic(f.invalid())
	}
	if base != 10 && f.grouping != "" {
		panic(f.refusal())
	}
	return strconv.FormatUint(distance(whole, 0), base)
}

// floatDigits writes a number that is not negative.
func (f format) floatDigits(x float64) string {
	const usualPrecision = 6
	kind := strings.ToLower(f.kind)
	if !slices.Contains([]string{"", "e", "f", "g", "%"}, kind) {
		panic(f.invalid())
	}
	precision := f.precision
	if precision < 0 {
		precision = usualPrecision
	}
	percent := ""
	if kind == "%" {
		x *= 100
		kind = "f"
		percent = "%"
	}
	switch {
	case !isFinite(x) || kind == "" && f.precision < 0:
		return floatText(x) + percent
	case kind == "e" || kind == "f":
		return f.machine.digits(x, kind[0], precision) + percent
	}
	return f.significantDigits(x, max(precision, 1))
}

// digits is strconv.FormatFloat, which is slow when many digits are asked for.
func (m *Machine) digits(x float64, kind byte, precision int) string {
	_, twos := math.Frexp(x)
	m.Spend(slowWork + precision + 2*max(twos, -twos))
	return strconv.FormatFloat(x, kind, precision, 64)
}

// significantDigits writes the kind g, or a float with a precision but no kind, which keeps a digit after its point.
func (f format) significantDigits(x float64, count int) string {
	const smallestPlainExponent = -4
	mantissa, exponentText, _ := strings.Cut(f.machine.digits(x, 'e', count-1), "e")
	exponent, _ := strconv.Atoi(exponentText) // strconv has just written it
	keepsPoint := f.kind == ""
	if exponent < smallestPlainExponent || exponent >= count || keepsPoint && exponent == count-1 {
		return withoutLastZeros(mantissa) + "e" + exponentText
	}
	plain := withoutLastZeros(f.machine.digits(x, 'f', count-1-exponent))
	if keepsPoint && !strings.Contains(plain, ".") {
		plain += ".0"
	}
	return plain
}

func withoutLastZeros(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

// group puts the separator between the thousands.
func (f format) group(number string) string {
	const groupSize = 3
	if f.grouping == "" {
		return number
	}
	wholeDigits := len(number) - len(strings.TrimLeft(number, "0123456789"))
	for at := wholeDigits - groupSize; at > 0; at -= groupSize {
		number = number[:at] + f.grouping + number[at:]
	}
	return number
}

// pad fills a text up to the width.
func (f format) pad(sign, text, usualAlign string) string {
	fill := cmp.Or(f.fill, f.zero, " ")
	missing := max(0, f.width-len(sign)-utf8.RuneCountInString(text))
	f.machine.allocateMany(int64(missing), len(fill))
	switch cmp.Or(f.align, usualAlign) {
	case "<":
		return sign + text + strings.Repeat(fill, missing)
	case "^":
		return strings.Repeat(fill, missing/2) + sign + text + strings.Repeat(fill, missing-missing/2)
	case "=":
		return sign + strings.Repeat(fill, missing) + text
	}
	return strings.Repeat(fill, missing) + sign + text
}
