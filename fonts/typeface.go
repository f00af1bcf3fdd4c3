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

const (
	rulerSize = 1024 // advances are measured once, at this size
	rulerDPI  = 72   // at which a point is a pixel
	fixedOne  = 64   // 1 in the fixed-point numbers of the font library
)

// typeface is a parsed font file with the advances measured so far.
// A letter's advance is how far it moves the pen along the line.
type typeface struct {
	outlines *opentype.Font // the shapes of the letters

	mutex    sync.Mutex       // guards ruler and advances
	ruler    font.Face        // the typeface at rulerSize
	advances map[rune]float64 // at a size of 1
}

// typefaces holds, for each role, a function that returns its typeface.
var typefaces = [...]func() *typeface{
	Regular: lazily(goregular.TTF),
	Medium:  lazily(gomedium.TTF),
	Bold:    lazily(gobold.TTF),
	Mono:    lazily(gomono.TTF),
}

// lazily returns a function that parses a font file when it is first called.
func lazily(ttf []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		outlines, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the file is compiled in
		}
		ruler, err := opentype.NewFace(outlines, &opentype.FaceOptions{Size: rulerSize, DPI: rulerDPI})
		if err != nil {
			panic(err) // NewFace only fills in a struct
		}
		return &typeface{outlines: outlines, ruler: ruler, advances: map[rune]float64{}}
	})
}

// measure finds a letter's advance at a size of 1. The caller holds the mutex.
func (t *typeface) measure(letter rune) float64 {
	units, _ := t.ruler.GlyphAdvance(letter)
	return float64(units) / fixedOne / rulerSize
}
