package syntax

import (
	"slices"
	"strings"
	"unicode"

	"parlour/game/pykkari/internal/fault"
)

type tokenKind uint8

const (
	nameToken   tokenKind = iota
	symbolToken           // a keyword, an operator or a punctuation mark
	numberToken
	stringToken
	newlineToken
	indentToken
	dedentToken
	endToken
	brokenToken // stands where the scanner met a fault
)

// token is a word of the program.
type token struct {
	kind tokenKind
	at   fault.Position
	end  fault.Position
	// text is the token as it is written. Of a string it is the part between the quotes, which starts at textAt.
	text   string
	textAt fault.Position
	// prefix is the letters before a string's quote, in lower case.
	prefix string
}

var keywords = strings.Fields(`False None True and as assert async await break class continue def del elif else
	except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)

// blockKeywords are those that begin a line which ends in a colon.
var blockKeywords = strings.Fields(`if elif else while for def try except finally`)

// standIns gives what Python has in the place of a sign from another language, or from a word processor.
var standIns = map[string]string{
	"&&": "and", "||": "or", "!": "not",
	"“": `"`, "”": `"`, "„": `"`, "‘": "'", "’": "'", "´": "'", "`": "'",
	"–": "-", "—": "-", "−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=",
}

// symbols are the operators and punctuation marks, the longer before the shorter.
var symbols = strings.Fields(`**= //= >>= <<= ... ** // << >> <= >= == != += -= *= /= %= &= |= ^= @= -> :=
	+ - * / % & | ^ ~ @ < > = ( ) [ ] { } , : ; .`)

var stringPrefixes = strings.Fields("r u f b rf fr rb br")

var closingBracket = map[string]string{"(": ")", "[": "]", "{": "}"}

func isKeyword(word string) bool { return slices.Contains(keywords, word) }

func isStringPrefix(word string) bool { return slices.Contains(stringPrefixes, strings.ToLower(word)) }

func isQuote(character rune) bool { return character == '"' || character == '\'' }

func isDigit(character rune) bool { return '0' <= character && character <= '9' }

func startsName(character rune) bool {
	return character == '_' || unicode.IsLetter(character) || unicode.Is(unicode.Nl, character)
}

func continuesName(character rune) bool {
	return startsName(character) || unicode.In(character, unicode.Nd, unicode.Mn, unicode.Mc, unicode.Pc)
}
