package syntax

import (
	"errors"
	"slices"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// parser builds the tree by recursive descent, with a method for each rule of the grammar.
type parser struct {
	scanner *scanner
	// next is the token that is looked at, and previous the one before it.
	next, previous token
	offset         int
	// depth is how many expressions are open.
	depth int
}

func newParser(text []rune, at fault.Position) *parser {
	s := scan(text, at)
	return &parser{scanner: s, next: s.tokens[0]}
}

func parse(text []rune) []Statement {
	p := newParser(text, start)
	var body []Statement
	problem := catch(func() {
		for p.next.kind != endToken {
			body = append(body, p.statement()...)
		}
	})
	if problem != nil {
		panic(p.likeliest(problem))
	}
	return body
}

// likeliest chooses between the parser's fault and the scanner's, as CPython does. A bracket or a quote that is
// left open makes nonsense of what follows it, and is the better thing to tell.
func (p *parser) likeliest(parsed *fault.Fault) *fault.Fault {
	scanned := p.scanner.problem
	switch {
	case scanned == nil:
		return parsed
	case p.next.kind == brokenToken:
		return scanned
	case p.next.kind == indentToken, errors.Is(scanned.Cause, mixedMargins), errors.Is(scanned.Cause, unevenMargins):
		return parsed
	case errors.Is(scanned.Cause, unclosedBracket) && scanned.Line > p.next.at.Line:
		return parsed
	}
	return scanned
}

// advance returns the next token and moves past it. It stays on the last one.
func (p *parser) advance() token {
	p.previous = p.next
	p.next = p.following()
	p.offset++
	return p.previous
}

// following returns the token after the next one.
func (p *parser) following() token {
	tokens := p.scanner.tokens
	return tokens[min(p.offset+1, len(tokens)-1)]
}

func (t token) is(symbols ...string) bool {
	return t.kind == symbolToken && slices.Contains(symbols, t.text)
}

// accept moves past a symbol, if it comes next.
func (p *parser) accept(symbol string) bool {
	if !p.next.is(symbol) {
		return false
	}
	p.advance()
	return true
}

// expect moves past a symbol that must come next.
func (p *parser) expect(symbol string) {
	if !p.accept(symbol) {
		p.refuseFeature()
		panic(mistake(p.next.at, game.Say("python.expected").With("Text", symbol)))
	}
}

func (p *parser) name() *Name {
	if p.next.kind == symbolToken && isKeyword(p.next.text) {
		panic(mistake(p.next.at, game.Say("python.keywordAsName").With("Name", p.next.text)))
	}
	if p.next.kind != nameToken {
		panic(p.unexpected())
	}
	word := p.advance()
	return &Name{expression: expressionAt(word.at), Text: word.text}
}

// unexpected explains, as well as it can, why the next token cannot stand where it does.
func (p *parser) unexpected() *fault.Fault {
	at := p.next.at
	switch {
	case p.next.kind == indentToken:
		return mistake(at, game.Say("python.unexpectedIndent"))
	case p.next.kind == newlineToken, p.next.kind == dedentToken, p.next.kind == endToken:
		return mistake(at, game.Say("python.unfinished"))
	case p.next.is("="):
		return mistake(at, game.Say("python.singleEquals"))
	case p.next.is("else", "elif", "except", "finally"):
		return mistake(at, game.Say("python.strayClause").With("Name", p.next.text))
	}
	return mistake(at, game.Say("python.unexpected").Quoting("Text", p.next.text))
}

// refuse stops at the next token if it is one of some symbols, which are valid Python here.
func (p *parser) refuse(symbols ...string) {
	if p.next.is(symbols...) {
		panic(fault.Refusal(p.next.at, game.Verbatim(p.next.text)))
	}
}

// refuseFeature stops at a token with which Python, but not Parlour, could go on after an expression.
func (p *parser) refuseFeature() {
	if p.next.is("&", "|") && p.following().is(p.next.text) { // doubled, it is no Python at all
		panic(mistake(p.next.at, strangeSign(p.next.text+p.next.text)))
	}
	p.refuse("&", "|", "^", "<<", ">>", "@", ":=", "&=", "|=", "^=", "<<=", ">>=", "@=")
}

// deepen counts a level of nesting. The caller puts the depth back.
func (p *parser) deepen() {
	if p.depth > MostNesting {
		panic(tooDeep(p.next.at))
	}
	p.depth++
}
