package levels

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// line is a line of a file that is neither blank nor a comment.
type line struct {
	number int
	text   string
}

// lineEnds makes them all one. CR CR LF is what a second conversion to Windows makes of CR LF.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// readLines is the one way in for levels and word lists. The language, if
// it is known, helps to tell an old code page.
func readLines(data []byte, language string) ([]line, error) {
	text, err := decode(data, language)
	if err != nil {
		return nil, err
	}
	var lines []line
	for i, text := range strings.Split(lineEnds.Replace(text), "\n") {
		if !isIgnored(text) {
			lines = append(lines, line{i + 1, text})
		}
	}
	return lines, nil
}

// isIgnored reports whether a line is blank, a comment (which a spreadsheet
// may have quoted), or Excel's note of its separator.
func isIgnored(text string) bool {
	start := strings.TrimLeftFunc(text, func(character rune) bool { return character != ';' && isPadding(character) })
	return start == "" || start[0] == ';' || strings.HasPrefix(start, "sep=") && strings.TrimFunc(start, isPadding) == "sep="
}

// isInvisible is true of byte-order marks, soft hyphens and the like, and of the Ctrl+Z that ends a DOS file.
func isInvisible(character rune) bool {
	return character == '\x1a' || character > unicode.MaxASCII && unicode.Is(unicode.Cf, character)
}

func isSeparator(character rune) bool {
	return character == ',' || character == ';' || unicode.IsSpace(character) || isInvisible(character)
}

// isPadding is true of whatever may stand round and between the squares of a row.
func isPadding(character rune) bool { return character == '"' || isSeparator(character) }

// content reads a line as one cell of text, without the empty cells round it or a spreadsheet's quotes.
func (l line) content() string {
	text := strings.TrimFunc(l.text, isSeparator)
	if len(text) > 2 && text[0] == '"' {
		// A spreadsheet that quotes every cell writes the empty ones as "".
		inner := strings.TrimRightFunc(text[1:], isPadding)
		closing := text[1+len(inner):]
		if strings.HasPrefix(closing, `"`) {
			text = strings.ReplaceAll(inner, `""`, `"`)
			if strings.HasPrefix(closing, `"""`) {
				text += `"`
			}
		}
	}
	return tidy(text)
}

// tidy composes accents, drops what cannot be seen, and leaves single spaces between words.
func tidy(text string) string {
	visible := strings.Map(func(character rune) rune {
		if isInvisible(character) {
			return -1
		}
		return character
	}, text)
	return compose(strings.Join(strings.Fields(visible), " "))
}

// compose makes each letter with an accent one character, and always the same one.
func compose(text string) string { return commaBelow.Replace(norm.NFC.String(text)) }

// commaBelow mends the cedillas that older Romanian keyboards type, and that Windows-1250 has to use.
var commaBelow = strings.NewReplacer("ş", "ș", "ţ", "ț", "Ş", "Ș", "Ţ", "Ț")

// shorten keeps at most that many characters.
func shorten(text string, most int) string {
	characters := []rune(text)
	return strings.TrimSpace(string(characters[:min(most, len(characters))]))
}
