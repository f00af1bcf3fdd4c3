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

// Wrap breaks text into lines of at most the given width, at line breaks and at spaces.
// A word that is longer than a line is broken too: after a hyphen, if it has one.
func (f Font) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, rest := f.firstLine(paragraph, width)
		lines = append(lines, line)
		for rest != "" {
			line, rest = f.firstLine(rest, width)
			lines = append(lines, line)
		}
	}
	return lines
}

// firstLine splits a paragraph into its first line and the rest, without the spaces between them.
func (f Font) firstLine(paragraph string, width float64) (line, rest string) {
	fitting, tail := f.cut(paragraph, width)
	if tail == "" {
		return paragraph, ""
	}
	end := lineEnd(fitting, tail)
	line = strings.TrimRight(paragraph[:end], " ")
	rest = strings.TrimLeft(paragraph[end:], " ")
	return line, rest
}

// lineEnd picks the byte at which to break a paragraph, given the part of it that fits and the tail that does not.
func lineEnd(fitting, tail string) int {
	lastSpace := strings.LastIndexByte(fitting, ' ')
	lastHyphen := strings.LastIndexByte(fitting, '-')
	switch {
	case fitting == "": // not even one letter fits; it still takes a line
		_, size := utf8.DecodeRuneInString(tail)
		return size
	case tail[0] == ' ': // the last word just fits
		return len(fitting)
	case lastSpace > 0:
		return lastSpace
	case lastHyphen > 0:
		return lastHyphen + 1
	default:
		return len(fitting)
	}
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
