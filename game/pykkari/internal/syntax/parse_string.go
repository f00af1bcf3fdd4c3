package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// strings reads the strings that stand side by side, which Python joins into one.
func (p *parser) strings() Expression {
	here := expressionAt(p.next.at)
	var parts []Expression
	for p.next.kind == stringToken {
		word := p.advance()
		if strings.Contains(word.prefix, "b") {
			panic(fault.Refusal(word.at, game.Verbatim(`b"…"`)))
		}
		reader := stringReader{
			cursor:      cursor{text: []rune(word.text), at: word.textAt},
			isRaw:       strings.Contains(word.prefix, "r"),
			isFormatted: strings.Contains(word.prefix, "f"),
			depth:       p.depth,
		}
		parts = append(parts, reader.parts()...)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return &Formatted{expression: here, Parts: parts}
}

// stringReader reads what stands between a string's quotes.
type stringReader struct {
	cursor
	isRaw, isFormatted bool
	// depth is that of the parser which met the string.
	depth int
	// openFormats counts the formats, as in {x:{width}}, that are being read.
	openFormats int
}

// parts reads plain text and fields by turns, up to the end of the string or of a format.
func (r *stringReader) parts() []Expression {
	parts := []Expression{r.plainText()}
	for r.sees("{") {
		parts = append(parts, r.field()...)
		parts = append(parts, r.plainText())
	}
	if r.sees("}") && r.openFormats == 0 {
		panic(r.badField())
	}
	return parts
}

func (r *stringReader) badField() *fault.Fault { return mistake(r.at, game.Say("python.badField")) }

func (r *stringReader) plainText() Expression {
	result := &String{expression: expressionAt(r.at)}
	var text strings.Builder
	for !r.done() {
		isBrace := r.isFormatted && (r.sees("{") || r.sees("}"))
		if isBrace && (r.peek(0) != r.peek(1) || r.openFormats > 0) {
			break
		}
		switch {
		case isBrace:
			r.advance()
			text.WriteRune(r.advance())
		case !r.isRaw && r.skip(`\`):
			text.WriteString(r.escape())
		default:
			text.WriteRune(r.advance())
		}
	}
	result.Value = text.String()
	return result
}

var (
	simpleEscapes = map[rune]string{
		'\n': "", '\\': `\`, '\'': "'", '"': `"`,
		'a': "\a", 'b': "\b", 'f': "\f", 'n': "\n", 'r': "\r", 't': "\t", 'v': "\v",
	}
	hexadecimalDigits = map[rune]int{'x': 2, 'u': 4, 'U': 8}
)

// escape reads what follows a backslash. One that Python does not know stays as it is.
func (r *stringReader) escape() string {
	letter := r.peek(0)
	text, isSimple := simpleEscapes[letter]
	switch {
	case isSimple:
		r.advance()
		return text
	case hexadecimalDigits[letter] > 0:
		return r.hexadecimalEscape()
	case isOctal(letter):
		var code rune
		for count := 0; count < 3 && isOctal(r.peek(0)); count++ {
			code = code*8 + r.advance() - '0'
		}
		return string(code)
	case letter == 'N':
		panic(fault.Refusal(r.at, game.Verbatim(`\N`)))
	}
	return `\`
}

func isOctal(character rune) bool { return '0' <= character && character <= '7' }

func (r *stringReader) hexadecimalEscape() string {
	from := r.cursor
	count := hexadecimalDigits[r.advance()]
	for range count {
		r.advance()
	}
	digits := r.since(from.offset + 1)
	code, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) < count || code > unicode.MaxRune {
		panic(mistake(from.at, game.Say("python.badEscape")))
	}
	if utf16.IsSurrogate(rune(code)) {
		panic(fault.Refusal(from.at, game.Verbatim(`\`+r.since(from.offset))))
	}
	return string(rune(code))
}

// field reads {value=!r:format}. With the equals sign, the value's own text comes before it.
func (r *stringReader) field() []Expression {
	const mostOpenFormats = 1
	if r.openFormats > mostOpenFormats {
		panic(r.badField())
	}
	field := &Field{expression: expressionAt(r.at)}
	r.advance()
	from := r.offset
	field.Value = r.fieldValue(field.At)
	var label []Expression
	if r.skip("=") {
		r.takeWhile(unicode.IsSpace)
		label = []Expression{&String{expression: field.expression, Value: r.since(from)}}
		if r.sees("}") {
			field.Conversion = 'r'
		}
	}
	if r.sees("!a") {
		panic(fault.Refusal(r.at, game.Verbatim("!a")))
	}
	if r.sees("!r") || r.sees("!s") {
		r.advance()
		field.Conversion = r.advance()
	}
	if r.skip(":") {
		r.openFormats++
		field.Format = &Formatted{expression: field.expression, Parts: r.parts()}
		r.openFormats--
	}
	if !r.skip("}") {
		panic(r.badField())
	}
	return append(label, field)
}

// fieldValue finds where a field's expression ends, and parses it as if its braces were round brackets.
func (r *stringReader) fieldValue(braceAt fault.Position) Expression {
	from := r.offset
	brackets := 0
	for !r.done() && (brackets > 0 || !strings.ContainsRune("}:!=", r.peek(0)) || r.sees("==") || r.sees("!=")) {
		switch {
		case r.skip("=="), r.skip("!="), r.skip("<="), r.skip(">="):
		case r.skip("("), r.skip("["), r.skip("{"):
			brackets++
		case r.skip(")"), r.skip("]"), r.skip("}"):
			brackets--
		case isQuote(r.peek(0)):
			quote := r.takeQuote()
			r.seekQuote(quote)
			r.skip(quote)
		default:
			r.advance()
		}
	}
	source := r.since(from)
	if r.done() || strings.TrimSpace(source) == "" {
		panic(r.badField())
	}
	inner := newParser([]rune("("+source+")"), braceAt)
	if inner.scanner.problem != nil {
		panic(inner.scanner.problem)
	}
	inner.depth = r.depth
	return inner.atom()
}
