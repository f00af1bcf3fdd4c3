package syntax

import (
	"regexp"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// longestNumber is the most characters that a number may be written with.
const longestNumber = 400

const (
	digitsPattern = `[0-9](?:_?[0-9])*`
	// DecimalPattern is the regular expression of a number in base ten, with or without a point and an exponent.
	DecimalPattern = `(?:` + digitsPattern + `(?:\.(?:` + digitsPattern + `)?)?|\.` + digitsPattern + `)` +
		`(?:e[-+]?` + digitsPattern + `)?`
)

var numberPattern = regexp.MustCompile(
	`(?i)^(?:0x(?:_?[0-9a-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|` + DecimalPattern + `j?)`)

// number gives the value of a token that the scanner has matched with numberPattern.
func number(word token) Expression {
	here := expressionAt(word.at)
	text := strings.ToLower(strings.ReplaceAll(word.text, "_", ""))
	isDecimal := !strings.ContainsAny(text, "xob")
	switch {
	case strings.HasSuffix(text, "j"):
		panic(fault.Refusal(word.at, game.Say("python.feature.complexNumbers")))
	case isDecimal && strings.ContainsAny(text, "e."):
		value, _ := strconv.ParseFloat(text, 64) // too large a number is infinity, in Python too
		return &Float{expression: here, Value: value}
	case isDecimal && text[0] == '0' && strings.Trim(text, "0") != "":
		panic(mistake(word.at, game.Say("python.badNumber").Quoting("Text", word.text)))
	}
	value, err := strconv.ParseInt(text, 0, 64)
	if err != nil {
		panic(fault.Refusal(word.at, game.Say("python.feature.bigNumbers")))
	}
	return &Integer{expression: here, Value: value}
}
