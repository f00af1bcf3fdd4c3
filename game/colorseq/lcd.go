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
	// alarmColor lights the glass after a mistake.
	alarmColor paint.Color = 0xFF8F7A
)

// contrast is how dark the dots are that are on, and those that are off.
type contrast struct{ on, off float64 }

// contrasts are the notches of the knob. The text can be read at each.
var contrasts = [...]contrast{{0.6, 0}, {0.78, 0.04}, {0.95, 0.08}, {1, 0.18}, {1, 0.3}}

const usualContrast = 2

// characters holds a picture of each glyph.
var characters = sync.OnceValue(func() map[rune]*paint.Picture {
	pictures := map[rune]*paint.Picture{}
	for letter, rows := range font() {
		pictures[letter] = art.Sprite(glyphWidth, glyphHeight, rows.paint)
	}
	return pictures
})

// paint paints the dots that are on, one to a unit.
func (g glyph) paint(p *paint.Picture) {
	const margin, side = 0.06, 0.88
	for y, row := range g {
		for x, dot := range row {
			if dot == '#' {
				p.Fill(paint.Box(float64(x)+margin, float64(y)+margin, side, side, 0), lcdInk)
			}
		}
	}
}

// character returns the picture of a letter, or of a question mark if the font lacks it.
func character(letter rune) *paint.Picture {
	if picture, known := characters()[letter]; known {
		return picture
	}
	return characters()['?']
}

// cellArea is where the character at a place of the display is.
func cellArea(row, column int) paint.Rect {
	const across, down = (glyphWidth + 1) * dotPitch, (glyphHeight + 1) * dotPitch
	matrix := paint.Around(glass.Center(), lcdColumns*across-dotPitch, lcdRows*down-dotPitch)
	x := matrix.X + across*float64(column)
	y := matrix.Y + down*float64(row)
	return paint.R(x, y, glyphWidth*dotPitch, glyphHeight*dotPitch)
}

// drawLCD writes two lines of text on the glass.
func drawLCD(c paint.Canvas, text string, dots contrast) {
	top, bottom, _ := strings.Cut(text, "\n")
	lines := [lcdRows][]rune{[]rune(top), []rune(bottom)}
	for row, line := range lines {
		for column := range lcdColumns {
			cell := cellArea(row, column)
			c.Fade(dots.off).Draw(character(fullBlock), cell)
			if column < len(line) {
				c.Fade(dots.on).Draw(character(line[column]), cell)
			}
		}
	}
}
