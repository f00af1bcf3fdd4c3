package syntax

// Colour is a kind of word that an editor shows in a colour of its own.
type Colour uint8

// The colours. All other text is plain.
const (
	KeywordColour Colour = iota + 1
	// CallColour is for a name that a round bracket follows.
	CallColour
	NumberColour
	StringColour
	CommentColour
)

// Span is a coloured part of a line. It counts characters from 0, and To is the one after its last.
type Span struct {
	From, To int
	Colour   Colour
}

// OpenQuote is the quotes of a string that goes on into the next line, or empty if none does.
type OpenQuote string

// Colours finds the coloured parts of a line, however wrong it is. It takes what the line above left open, and
// returns what this one does, so after an edit only the lines for which that changes need colouring again.
func Colours(line string, open OpenQuote) ([]Span, OpenQuote) {
	c := colourer{cursor: cursor{text: []rune(line)}, open: open}
	var spans []Span
	for !c.done() {
		from := c.offset
		colour := c.word()
		if colour != 0 {
			spans = append(spans, Span{From: from, To: c.offset, Colour: colour})
		}
	}
	return spans, c.open
}

type colourer struct {
	cursor
	open OpenQuote
}

// word moves past a word, and returns its colour or 0.
func (c *colourer) word() Colour {
	switch {
	case c.open != "":
		return c.restOfString(string(c.open))
	case isQuote(c.peek(0)):
		return c.restOfString(c.takeQuote())
	case c.sees("#"):
		c.offset = len(c.text)
		return CommentColour
	case c.seesNumber():
		c.takeWhile(func(character rune) bool { return continuesName(character) || character == '.' })
		return NumberColour
	case startsName(c.peek(0)):
		return c.name()
	}
	c.advance()
	return 0
}

func (c *colourer) name() Colour {
	word := c.takeWhile(continuesName)
	switch {
	case isQuote(c.peek(0)) && isStringPrefix(word):
		return c.restOfString(c.takeQuote())
	case isKeyword(word):
		return KeywordColour
	case c.sees("("):
		return CallColour
	}
	return 0
}

func (c *colourer) restOfString(quote string) Colour {
	c.open = ""
	c.seekQuote(quote)
	if !c.skip(quote) && len(quote) > 1 {
		c.open = OpenQuote(quote)
	}
	return StringColour
}
