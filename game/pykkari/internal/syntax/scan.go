package syntax

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// indentation is the width of a line's margin, measured twice. If the two measures disagree about which of two
// lines is deeper, the meaning would depend on the width of a tab.
type indentation struct {
	columns    int
	characters int
}

const tabWidth = 8

// scanner cuts a text into tokens.
type scanner struct {
	cursor
	tokens []token
	// margins are the indentations of the open blocks, and brackets the open brackets, the innermost last.
	margins  []indentation
	brackets []token
	// problem is the fault that ended the scan, if one did.
	problem *fault.Fault
}

// scan reads a text that starts at a position. The last token is an endToken or a brokenToken.
func scan(text []rune, at fault.Position) *scanner {
	s := &scanner{cursor: cursor{text: text, at: at}, margins: []indentation{{}}}
	s.problem = catch(s.scanAll)
	if s.problem != nil {
		s.emit(brokenToken, s.at, "")
	}
	return s
}

func (s *scanner) emit(kind tokenKind, at fault.Position, text string) {
	s.tokens = append(s.tokens, token{kind: kind, at: at, end: s.at, text: text})
}

func (s *scanner) scanAll() {
	for !s.done() {
		s.scanLine()
	}
	// What is missing at the end is reported on the last line, not below it.
	last := s.at
	if len(s.text) > 0 && s.text[len(s.text)-1] == '\n' {
		last.Line--
	}
	for range s.margins[1:] {
		s.emit(dedentToken, last, "")
	}
	s.emit(endToken, last, "")
}

// scanLine reads a logical line, which brackets and backslashes may spread over several lines of the text.
func (s *scanner) scanLine() {
	margin := s.scanMargin()
	s.skipBlanks()
	if s.done() || s.skip("\n") {
		return
	}
	s.indentTo(margin)
	for !s.done() && (!s.sees("\n") || len(s.brackets) > 0) {
		s.scanToken()
		s.skipBlanks()
	}
	if len(s.brackets) > 0 {
		open := s.brackets[len(s.brackets)-1]
		panic(mistake(open.at, unclosedBracket.With("Bracket", open.text)))
	}
	s.emit(newlineToken, s.at, "")
	s.advance()
}

var (
	unclosedBracket = game.Say("python.unclosedBracket")
	mixedMargins    = game.Say("python.mixedIndentation")
	unevenMargins   = game.Say("python.unevenIndentation")
)

func (s *scanner) scanMargin() indentation {
	var margin indentation
	for {
		switch {
		case s.skip(" "):
			margin.columns++
			margin.characters++
		case s.skip("\t"):
			margin.columns += tabWidth - margin.columns%tabWidth
			margin.characters++
		case s.skip("\f"):
			margin = indentation{}
		default:
			return margin
		}
	}
}

// indentTo opens or closes blocks, so that a line with that margin belongs to the innermost one.
func (s *scanner) indentTo(margin indentation) {
	current := s.margins[len(s.margins)-1]
	if margin.columns > current.columns {
		if margin.characters <= current.characters {
			panic(mistake(s.at, mixedMargins))
		}
		if len(s.margins) > MostNesting {
			panic(tooDeep(s.at))
		}
		s.margins = append(s.margins, margin)
		s.emit(indentToken, s.at, "")
		return
	}
	level := slices.IndexFunc(s.margins, func(open indentation) bool { return open.columns == margin.columns })
	hasTabs := margin.columns != margin.characters || current.columns != current.characters
	switch {
	case level < 0 && !hasTabs:
		panic(mistake(s.at, unevenMargins))
	case level < 0 || s.margins[level] != margin:
		panic(mistake(s.at, mixedMargins))
	}
	for range s.margins[level+1:] {
		s.emit(dedentToken, s.at, "")
	}
	s.margins = s.margins[:level+1]
}

func tooDeep(at fault.Position) *fault.Fault {
	return fault.New(fault.Limit, at, game.Say("python.limit.nesting").WithNumber("Limit", MostNesting))
}

// skipBlanks moves past spaces and a comment.
func (s *scanner) skipBlanks() {
	s.takeWhile(func(character rune) bool { return strings.ContainsRune(" \t\f", character) })
	if s.sees("#") {
		s.takeWhile(func(character rune) bool { return character != '\n' })
	}
}

func (s *scanner) scanToken() {
	at := s.at
	switch {
	case s.skip("\n"):
	case s.skip("\\\n"):
		if s.done() {
			panic(mistake(at, game.Say("python.unfinished")))
		}
	case s.seesNumber():
		s.scanNumber()
	case isQuote(s.peek(0)):
		s.scanString(at, "")
	case startsName(s.peek(0)):
		s.scanWord()
	default:
		s.scanSymbol()
	}
}

func (s *scanner) scanWord() {
	at := s.at
	word := s.takeWhile(continuesName)
	switch {
	case isQuote(s.peek(0)) && isStringPrefix(word):
		s.scanString(at, strings.ToLower(word))
	case isKeyword(word):
		s.emit(symbolToken, at, word)
	default:
		s.emit(nameToken, at, norm.NFKC.String(word))
	}
}

func (s *scanner) scanString(at fault.Position, prefix string) {
	quote := s.takeQuote()
	from := s.cursor
	if !s.seekQuote(quote) {
		panic(mistake(at, game.Say("python.unclosedString").With("Quote", quote)))
	}
	text := s.since(from.offset)
	s.skip(quote)
	s.tokens = append(s.tokens, token{
		kind: stringToken, at: at, end: s.at, text: text, textAt: from.at, prefix: prefix,
	})
}

// scanNumber takes all that could belong to a number, and then checks it.
func (s *scanner) scanNumber() {
	from := s.cursor
	for continuesName(s.peek(0)) || s.sees(".") || (s.sees("+") || s.sees("-")) && isDigit(s.peek(1)) {
		s.advance()
		if s.offset-from.offset > longestNumber {
			break
		}
	}
	candidate := s.since(from.offset)
	number := numberPattern.FindString(candidate)
	s.cursor = from
	s.skip(number)
	rest := s.cursor
	word := rest.takeWhile(continuesName)
	if len(number) > longestNumber {
		panic(fault.Refusal(from.at, game.Say("python.feature.bigNumbers")))
	}
	if word != "" && !isKeyword(word) {
		panic(mistake(from.at, game.Say("python.badNumber").Quoting("Text", number+word)))
	}
	s.emit(numberToken, from.at, number)
}

func (s *scanner) scanSymbol() {
	at := s.at
	found := slices.IndexFunc(symbols, s.sees)
	if found < 0 {
		panic(mistake(at, strangeSign(fault.Character(s.peek(0)))))
	}
	symbol := symbols[found]
	s.skip(symbol)
	switch symbol {
	case "(", "[", "{":
		if len(s.brackets) == MostNesting {
			panic(tooDeep(at))
		}
		s.brackets = append(s.brackets, token{at: at, text: symbol})
	case ")", "]", "}":
		s.closeBracket(at, symbol)
	}
	s.emit(symbolToken, at, symbol)
}

// strangeSign explains a sign that Python does not have.
func strangeSign(sign string) game.Message {
	const noBreakSpace = '\u00A0'
	switch {
	case sign == fault.Character(noBreakSpace):
		return game.Say("python.noBreakSpace")
	case standIns[sign] != "":
		return game.Say("python.writeInstead").With("Text", sign).With("Instead", standIns[sign])
	}
	return game.Say("python.badCharacter").With("Text", sign)
}

func (s *scanner) closeBracket(at fault.Position, bracket string) {
	if len(s.brackets) == 0 {
		panic(mistake(at, game.Say("python.unopenedBracket").With("Bracket", bracket)))
	}
	open := s.brackets[len(s.brackets)-1]
	if closingBracket[open.text] != bracket {
		panic(mistake(at, game.Say("python.wrongBracket").With("Bracket", bracket).With("Open", open.text)))
	}
	s.brackets = s.brackets[:len(s.brackets)-1]
}
