// Package fonts measures and rasterises text in the Go fonts.
//
// Glyphs are not hinted, so a line is exactly twice as wide at twice the
// scale, and a layout holds on every display. All of it is safe for
// concurrent use.
package fonts

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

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
	Role Role
	Size float64
}

const (
	lineHeight = 1.35 // in font sizes; leaves room for accents on capitals
	baseline   = 1.03 // from the top of the line; centres the capitals
	rulerSize  = 1024 // advances are measured once, at this size
)

// typeface is a parsed font file with the advances measured so far.
type typeface struct {
	outlines *opentype.Font
	mutex    sync.Mutex
	ruler    font.Face
	advances map[rune]float64
}

var typefaces = [...]func() *typeface{
	Regular: lazily(goregular.TTF),
	Medium:  lazily(gomedium.TTF),
	Bold:    lazily(gobold.TTF),
	Mono:    lazily(gomono.TTF),
}

func lazily(ttf []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		outlines, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the file is compiled in
		}
		ruler, err := opentype.NewFace(outlines, &opentype.FaceOptions{Size: rulerSize, DPI: 72})
		if err != nil {
			panic(err) // NewFace only fills in a struct
		}
		return &typeface{outlines: outlines, ruler: ruler, advances: map[rune]float64{}}
	})
}

// shape is the character whose glyph a letter is set in. The Go fonts' hyphen is
// longer than their dash, so text takes the soft hyphen's, which is of the usual length.
func (f Font) shape(letter rune) rune {
	if letter == '-' && f.Role != Mono {
		return '\u00ad'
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
	for _, r := range text {
		advance, known := t.advances[r]
		if !known {
			units, _ := t.ruler.GlyphAdvance(f.shape(r))
			advance = float64(units) / 64 / rulerSize
			t.advances[r] = advance
		}
		width += advance
	}
	return width * f.Size
}
