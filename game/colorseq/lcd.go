package colorseq

import (
	"strings"
	"sync"

	"parlour/game/internal/art"
	"parlour/widget/paint"
)

const (
	lcdColumns, lcdRows = 16, 2
	// dotPitch is the distance between two dots. One dot's room lies between characters.
	dotPitch = 5

	lcdInk paint.Color = 0x16260F
)

// contrast is how dark the dots are that are on, and those that are off.
type contrast struct{ on, off float64 }

// contrasts are the notches of the knob. The text can be read at each.
var contrasts = [...]contrast{{0.6, 0}, {0.78, 0.04}, {0.95, 0.08}, {1, 0.18}, {1, 0.3}}

const usualContrast = 2

// characters holds a picture of each glyph.
var characters = sync.OnceValue(func() map[rune]*paint.Picture {
	pictures := map[rune]*paint.Picture{}
	for letter, g := range font() {
		pictures[letter] = art.Sprite(glyphWidth, glyphHeight, func(p *paint.Picture) {
			for y, row := range g {
				for x, dot := range row {
					if dot == '#' {
						p.Fill(paint.Box(float64(x)+0.06, float64(y)+0.06, 0.88, 0.88, 0), lcdInk)
					}
				}
			}
		})
	}
	return pictures
})

// drawLCD writes two lines of text on the glass.
func drawLCD(c paint.Canvas, text string, dots contrast) {
	const across, down = (glyphWidth + 1) * dotPitch, (glyphHeight + 1) * dotPitch
	matrix := paint.Around(glass.Center(), lcdColumns*across-dotPitch, lcdRows*down-dotPitch)
	top, bottom, _ := strings.Cut(text, "\n")
	for row, line := range [lcdRows][]rune{[]rune(top), []rune(bottom)} {
		for column := range lcdColumns {
			cell := paint.R(matrix.X+across*float64(column), matrix.Y+down*float64(row), glyphWidth*dotPitch, glyphHeight*dotPitch)
			c.Fade(dots.off).Draw(characters()[fullBlock], cell)
			if column >= len(line) {
				continue
			}
			picture, known := characters()[line[column]]
			if !known {
				picture = characters()['?']
			}
			c.Fade(dots.on).Draw(picture, cell)
		}
	}
}
