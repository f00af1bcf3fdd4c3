package fonts

import (
	"strings"
	"unicode/utf8"
)

// slack forgives the rounding in a width that was itself measured from the text.
const slack = 0.01

// Fits reports whether text fits on one line of the given width.
func (f Font) Fits(text string, width float64) bool { return f.Width(text) <= width+slack }

// Shorten returns text if it fits in width, and otherwise as much of it as
// does, ending in an ellipsis.
func (f Font) Shorten(text string, width float64) string {
	if f.Fits(text, width) {
		return text
	}
	const ellipsis = "…"
	if !f.Fits(ellipsis, width) {
		return ""
	}
	head, _ := f.cut(text, width-f.Width(ellipsis))
	return strings.TrimRight(head, " ") + ellipsis
}

// Wrap breaks text into lines of at most the given width: at line breaks, at
// spaces, and inside a word only where it is longer than a line; there after a hyphen, if it has one.
func (f Font) Wrap(text string, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for more := true; more; more = rest != "" {
			var line string
			line, rest = f.firstLine(rest, width)
			lines = append(lines, line)
		}
	}
	return lines
}

func (f Font) firstLine(paragraph string, width float64) (line, rest string) {
	line, rest = f.cut(paragraph, width)
	space := strings.LastIndexByte(line, ' ')
	switch {
	case rest == "":
		return line, ""
	case line == "": // not even one letter fits; it still takes a line
		_, size := utf8.DecodeRuneInString(rest)
		line = rest[:size]
		rest = rest[size:]
	case space > 0 && rest[0] != ' ':
		line = paragraph[:space]
		rest = paragraph[space:]
	case rest[0] != ' ' && strings.LastIndexByte(line, '-') > 0:
		end := strings.LastIndexByte(line, '-') + 1
		line = paragraph[:end]
		rest = paragraph[end:]
	}
	return strings.TrimRight(line, " "), strings.TrimLeft(rest, " ")
}

// cut splits text after the last letter that fits in width.
func (f Font) cut(text string, width float64) (head, tail string) {
	for i, letter := range text {
		width -= f.Width(string(letter))
		if width < -slack {
			return text[:i], text[i:]
		}
	}
	return text, ""
}
