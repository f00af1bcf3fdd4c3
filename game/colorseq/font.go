package colorseq

import (
	_ "embed" // for the font
	"strings"
	"sync"
)

// A glyph is 5 dots by 7. As on a real LCD its cell has an eighth row, which here takes tails and commas.
const glyphWidth, glyphHeight = 5, 8

// fullBlock is the glyph with every dot on.
const fullBlock = '█'

// glyph is a character's rows, from the top, with # for a dot that is on.
type glyph []string

// fontSheet is strips of glyphs with a blank line between them. A strip's
// first line names its characters, and its other lines are their rows.
//
//go:embed font.txt
var fontSheet string

var font = sync.OnceValue(func() map[rune]glyph {
	glyphs := map[rune]glyph{' ': nil}
	var names []string
	for line := range strings.Lines(fontSheet) {
		fields := strings.Fields(line)
		if len(names) == 0 || len(fields) == 0 {
			names = fields
			continue
		}
		for i, row := range fields {
			letter := []rune(names[i])[0]
			glyphs[letter] = append(glyphs[letter], row)
		}
	}
	return glyphs
})
