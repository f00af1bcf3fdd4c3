package levels

import (
	"encoding/csv"
	"iter"
	"strings"
	"unicode"

	"parlour/game"
	"parlour/levels/plaintext"
)

// mostMiB is the size of the largest file that is read.
const mostMiB = 1

// line is a line of a file that is neither blank nor a comment.
type line struct {
	number int // from 1, as a text editor counts
	text   string
}

// softBreaks turns the line breaks of word processors into plain ones.
var softBreaks = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// Decode returns the text of a level file or a word list, however it was saved, with LF at the ends of its lines.
// The language may be empty; it helps to tell an old code page.
func Decode(data []byte, language string) (string, error) {
	if len(data) > mostMiB<<20 {
		return "", game.Say("file.tooLarge").WithNumber("Limit", mostMiB)
	}
	text := plaintext.Decode(data, unmarkedEncoding(data, language))
	isBinary := strings.ContainsRune(text, 0)
	isRichText := strings.HasPrefix(text, `{\rtf`)
	if isBinary || isRichText {
		return "", game.Say("level.notText")
	}
	return softBreaks.Replace(text), nil
}

// linesOf yields the lines that count, one at a time, so that a long file needs no list of them.
func linesOf(file string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for text := range strings.SplitSeq(file, "\n") {
			number++
			if isIgnored(text) {
				continue
			}
			if !yield(line{number, text}) {
				return
			}
		}
	}
}

// isIgnored reports whether a line is blank, a comment (which a spreadsheet
// may have quoted), or Excel's note of its separator.
func isIgnored(text string) bool {
	const commentMark = ';'
	start := strings.TrimLeftFunc(text, func(character rune) bool {
		return character != commentMark && isPadding(character)
	})
	if start == "" || start[0] == commentMark {
		return true
	}
	return strings.TrimRightFunc(start, isPadding) == "sep="
}

// isSeparator is true of whatever a spreadsheet or a person may put between cells.
func isSeparator(character rune) bool {
	return character == ',' || character == ';' || unicode.IsSpace(character) || plaintext.IsInvisible(character)
}

// isPadding is true of whatever may stand round and between the squares of a row.
func isPadding(character rune) bool { return character == '"' || isSeparator(character) }

// content reads a line as one cell of text, without the empty cells round it or a spreadsheet's quotes.
func (l line) content() string {
	text := strings.TrimFunc(l.text, isSeparator)
	if strings.HasPrefix(text, `"`) {
		text = unquote(text)
	}
	return plaintext.Tidy(text)
}

// unquote returns the first cell of a spreadsheet's row, if its other cells are empty. Any other text stays as it is.
func unquote(text string) string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separatorOf(text)
	reader.TrimLeadingSpace = true
	cells, err := reader.Read()
	if err != nil {
		return text
	}
	otherCells := strings.Join(cells[1:], "")
	if strings.TrimSpace(otherCells) != "" {
		return text
	}
	return cells[0]
}

// separatorOf returns what stands between the cells of a row whose first cell alone has text.
// It looks from the end, since that text may hold commas of its own.
func separatorOf(text string) rune {
	last := strings.LastIndexAny(text, ",;\t")
	if last < 0 {
		return ' '
	}
	return rune(text[last])
}
