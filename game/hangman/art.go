package hangman

import (
	"math"
	"strings"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

const (
	chalk       paint.Color = 0xF4F1E6
	yellowChalk paint.Color = 0xF6DC86
	pinkChalk   paint.Color = 0xF5A99C
	slateGreen  paint.Color = 0x2C433E
)

var (
	slateArea    = paint.R(22, 22, base.Width-44, 410)
	figureArea   = paint.R(40, 40, 280, 376)
	clueArea     = paint.R(326, 46, 394, 40)
	wordArea     = paint.R(326, 100, 394, 220)
	guessesArea  = paint.R(330, 330, 386, 84)
	keyboardArea = paint.R(22, 458, base.Width-44, 168)
)

var schoolSlate = art.Sprite(base.Width, base.Height, func(p *paint.Picture) {
	art.Wood(p, paint.R(1, 1, base.Width-2, base.Height-2), art.Corner, art.Cherry)
	p.Gradient(slateArea.Rounded(10), slateArea.At(0, 0), slateArea.At(1, 1), slateGreen.Lighter(0.05), slateGreen.Darker(0.12))
	p.Stroke(paint.SVG("M400 120 C480 60 560 150 660 80 M380 280 C470 330 600 230 670 300"), chalk.Fade(0.025), 56)
	drawLandscape(p)
	p.Stroke(slateArea.Rounded(10), art.Walnut.Darker(0.4), 3)
	p.Solid(paint.Box(12, 430, base.Width-24, 16, 6), art.Oak)
	p.Pen = 1.5
	p.Solid(paint.Box(600, 419, 58, 11, 4), chalk)
	p.Solid(paint.Box(668, 419, 34, 11, 4), yellowChalk)
	p.Solid(paint.Box(566, 419, 24, 11, 4), pinkChalk)
})

// parts are drawn one for each miss: two legs, the body, two arms, the head and the rope.
var parts = [fatalMisses]paint.Path{
	paint.SVG("M186 246 Q172 280 156 312 L140 312"),
	paint.SVG("M186 246 Q200 280 216 312 L232 312"),
	paint.SVG("M186 150 Q183 200 186 246"),
	paint.SVG("M185 174 Q160 190 140 220"),
	paint.SVG("M185 174 Q212 190 232 220"),
	paint.Circle(186, 116, 33),
	paint.SVG("M186 46 V82 M178 63 L194 59 M178 73 L194 69"),
}

// headPart is the place of the head among the parts.
const headPart = 5

// figure is the chalk drawing after that many misses. It is never empty: the first leg starts faint.
func figure(misses int, result game.Result) *paint.Picture {
	return art.Sprite(figureArea.W, figureArea.H, func(p *paint.Picture) {
		drawGallows(p)
		scrawl(p, parts[0], chalk.Fade(0.22), 6)
		for _, part := range parts[:misses] {
			scrawl(p, part, chalk, 6)
		}
		if misses > headPart {
			mouth := map[game.Result]string{game.Playing: "M177 131 H195", game.Won: "M172 126 Q186 142 200 126", game.Lost: "M175 135 Q186 124 197 135"}
			p.Stroke(paint.SVG("M175 108 v3 M197 108 v3 "+mouth[result]), chalk, 4.5)
		}
	})
}

// drawClue heads the slate with the word's category, underlined.
func drawClue(c paint.Canvas, clue string) {
	if clue == "" {
		return
	}
	first, size := utf8.DecodeRuneInString(clue)
	heading := capital(first) + clue[size:]
	font := art.Figures(28)
	font.Size *= min(1, clueArea.W/font.Width(heading))
	c.Caption(heading, font, yellowChalk, clueArea)
	width := font.Width(heading)
	c.Stroke(paint.SVG("M0 0 C0.3 -1 0.6 1 1 -0.4").Scale(width, 4).Shift(clueArea.Center().X-width/2, clueArea.Bottom()+2), yellowChalk.Fade(0.7), 2.5)
}

// lineSpacing is the distance between a word's lines, where that between its letters is 1.
const lineSpacing = 1.55

// drawWord spaces the letters out over their dashes. A lost word is filled in with pink.
func drawWord(c paint.Canvas, p *position) {
	lines, pitch := breakLines([]rune(p.Board()))
	word := []rune(p.word)
	height := pitch * lineSpacing
	y := wordArea.Center().Y - height*float64(len(lines))/2
	for _, line := range lines {
		cell := paint.R(wordArea.Center().X-pitch*float64(len(line))/2, y, pitch, pitch*1.25)
		for _, shown := range line {
			if shown != '-' {
				c.Box(paint.R(cell.X+pitch*0.12, cell.Bottom(), pitch*0.76, max(3, pitch*0.08)), 2, chalk)
			}
			if shown != '_' {
				c.Caption(string(shown), art.Figures(pitch*0.95), chalk, cell)
			} else if p.Result() == game.Lost {
				c.Caption(capital(word[0]), art.Figures(pitch*0.95), pinkChalk, cell)
			}
			cell.X = cell.X + pitch
			word = word[1:]
		}
		y += height
	}
}

// breakLines finds the widest spacing at which the word fits, breaking after hyphens where it can.
func breakLines(board []rune) (lines [][]rune, pitch float64) {
	const widest, narrowestUnbroken = 58, 22
	for columns := int(wordArea.W) / widest; ; columns++ {
		lines = nil
		pitch = wordArea.W / float64(columns)
		whole := true
		for rest := board; len(rest) > 0; {
			end := min(columns, len(rest))
			if end < len(rest) {
				line := string(rest[:end])
				hyphen := strings.LastIndexByte(line, '-')
				if hyphen > 0 {
					end = utf8.RuneCountInString(line[:hyphen+1])
				} else {
					whole = false
				}
			}
			lines = append(lines, rest[:end])
			rest = rest[end:]
		}
		if pitch*lineSpacing*float64(len(lines)) <= wordArea.H && (whole || pitch < narrowestUnbroken) {
			return lines, pitch
		}
	}
}

// drawGuesses lists the guesses in order, with a cross under each miss. A line through it would turn an Ö into an Ø.
func drawGuesses(c paint.Canvas, p *position) {
	guesses := []rune(p.guesses)
	columns := max(13, (len(guesses)+1)/2)
	pitch := guessesArea.W / float64(columns)
	for i, letter := range guesses {
		cell := paint.R(guessesArea.X+pitch*float64(i%columns), guessesArea.Y+guessesArea.H/2*float64(i/columns), pitch, guessesArea.H/2)
		ink := chalk
		if !p.holds(letter) {
			ink = pinkChalk
			c.Stroke(cross(cell.At(0.5, 0.92), 3), ink, 1.6)
		}
		c.Caption(capital(letter), art.Figures(pitch*0.75), ink, cell)
	}
}

func keyAreas(count int) []paint.Rect {
	const mostInRow = 18
	rows := max(3, math.Ceil(float64(count)/mostInRow))
	columns := int(math.Ceil(float64(count) / rows))
	w, h := min(72, keyboardArea.W/float64(columns)), keyboardArea.H/rows
	areas := make([]paint.Rect, count)
	for i := range areas {
		row := i / columns
		left := keyboardArea.Center().X - w*float64(min(columns, count-row*columns))/2
		areas[i] = paint.R(left+w*float64(i%columns), keyboardArea.Y+h*float64(row), w, h)
	}
	return areas
}

// keyPicture is a wooden letter block. Once tried it lies flat, ticked or crossed.
func keyPicture(area paint.Rect, ground paint.Color, tried, found bool) *paint.Picture {
	w, h := area.W, area.H
	return art.Sprite(w, h, func(p *paint.Picture) {
		p.Pen = 2
		if !tried {
			p.Solid(paint.Box(1, 4, w-2, h-5, 9), ground.Darker(0.2))
		}
		p.Solid(paint.Box(1, 1, w-2, h-6, 9), ground)
		if tried && found {
			p.Stroke(paint.Line(w-17, 12, w-13, 16, w-7, 8), ground.Outline(), 2.4)
		} else if tried {
			p.Stroke(cross(paint.Pt(w-11, 12), 4), art.Red.Darker(0.35), 2.6)
		}
	})
}

func cross(at paint.Point, arm float64) paint.Path {
	return paint.Line(-arm, -arm, arm, arm).And(paint.Line(arm, -arm, -arm, arm)).Shift(at.X, at.Y)
}
