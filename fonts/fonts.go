// Package fonts measures and rasterises text in the Go fonts.
//
// Glyphs are not hinted, so a line is exactly twice as wide at twice the
// scale, and a layout holds on every display. All of it is safe for
// concurrent use.
package fonts

// Role says what a piece of text is for, and so picks its typeface.
type Role uint8

// The roles of text.
const (
	Regular Role = iota // running text
	Medium              // controls and names
	Bold                // headings and figures
	Mono                // programs and codes
)

// Font is a typeface at a size. Sizes are in the caller's own units.
type Font struct {
	// Role picks the typeface.
	Role Role
	// Size is the height of the type. A line is somewhat taller: see Height.
	Size float64
}

const (
	lineHeight = 1.35 // in font sizes; leaves room for accents on capitals
	baseline   = 1.03 // from the top of the line; centres the capitals
)

// shape is the character whose glyph a letter is set in. The Go fonts' hyphen is
// longer than their dash, so text takes the soft hyphen's, which is of the usual length.
func (f Font) shape(letter rune) rune {
	const softHyphen = '\u00ad'
	if letter == '-' && f.Role != Mono {
		return softHyphen
	}
	return letter
}

// Height is the height of one line.
func (f Font) Height() float64 { return f.Size * lineHeight }

// Width is the width of text set on one line.
func (f Font) Width(text string) float64 {
	t := typefaces[f.Role]()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	width := 0.0
	for _, letter := range text {
		advance, known := t.advances[letter]
		if !known {
			advance = t.measure(f.shape(letter))
			t.advances[letter] = advance
		}
		width += advance
	}
	return width * f.Size
}
