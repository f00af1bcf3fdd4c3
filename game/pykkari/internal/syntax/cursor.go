package syntax

import (
	"strings"

	"parlour/game/pykkari/internal/fault"
)

// cursor moves through a text, and knows its line and column.
type cursor struct {
	text   []rune
	offset int
	at     fault.Position
}

func (c *cursor) done() bool { return c.offset >= len(c.text) }

// peek returns the character that many places ahead, or 0 beyond the end.
func (c *cursor) peek(ahead int) rune {
	if c.offset+ahead >= len(c.text) {
		return 0
	}
	return c.text[c.offset+ahead]
}

// advance returns the next character and moves past it. At the end it returns 0.
func (c *cursor) advance() rune {
	character := c.peek(0)
	if !c.done() {
		c.offset++
		c.at = after(c.at, character)
	}
	return character
}

// sees reports whether some ASCII text comes next.
func (c *cursor) sees(text string) bool {
	for i, character := range text {
		if c.peek(i) != character {
			return false
		}
	}
	return true
}

// skip moves past some ASCII text, if it comes next.
func (c *cursor) skip(text string) bool {
	if !c.sees(text) {
		return false
	}
	for range text {
		c.advance()
	}
	return true
}

// takeWhile moves past all the characters of a kind, and returns them.
func (c *cursor) takeWhile(belongs func(rune) bool) string {
	from := c.offset
	for !c.done() && belongs(c.peek(0)) {
		c.advance()
	}
	return c.since(from)
}

func (c *cursor) since(offset int) string { return string(c.text[offset:c.offset]) }

// takeQuote moves past the one or three quotes that open a string, and returns them.
func (c *cursor) takeQuote() string {
	quote := string(c.advance())
	if c.skip(quote + quote) {
		return strings.Repeat(quote, 3)
	}
	return quote
}

// seekQuote moves up to the quote that closes a string, and reports whether there is one.
func (c *cursor) seekQuote(quote string) bool {
	for !c.sees(quote) {
		if c.done() || c.sees("\n") && len(quote) == 1 {
			return false
		}
		if c.advance() == '\\' {
			c.advance()
		}
	}
	return true
}

func (c *cursor) seesNumber() bool { return isDigit(c.peek(0)) || c.sees(".") && isDigit(c.peek(1)) }
