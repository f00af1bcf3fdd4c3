package hangman

import (
	"strings"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// drawClue heads the slate with the clue. A short one is underlined, and a long one takes several lines.
func drawClue(c paint.Canvas, clue string) {
	if clue == "" {
		return
	}
	first, size := utf8.DecodeRuneInString(clue)
	heading := capital(first) + clue[size:]
	font := art.Figures(28)
	font.Size *= min(1, clueArea.W/font.Width(heading))
	if font.Size < longClueSize {
		drawLongClue(c, heading)
		return
	}
	c.Caption(heading, font, yellowChalk, clueArea)

	width := font.Width(heading)
	left := clueArea.Center().X - width/2
	underline := paint.SVG("M0 0 C0.3 -1 0.6 1 1 -0.4").Scale(width, 4).Shift(left, clueArea.Bottom()+2)
	c.Stroke(underline, yellowChalk.Fade(0.7), 2.5)
}

// longClueSize is the largest type of a clue that does not fit on one line.
const longClueSize = 21

// drawLongClue wraps a clue, in the largest type at which it fits above the word.
func drawLongClue(c paint.Canvas, clue string) {
	font := art.Figures(longClueSize)
	lines := font.Wrap(clue, longClueArea.W)
	for font.Height()*float64(len(lines)) > longClueArea.H {
		font.Size--
		lines = font.Wrap(clue, longClueArea.W)
	}
	top := longClueArea.Center().Y - font.Height()*float64(len(lines))/2
	row := paint.R(longClueArea.X, top, longClueArea.W, font.Height())
	for _, line := range lines {
		c.Caption(line, font, yellowChalk, row)
		row.Y += row.H
	}
}

// lineSpacing is the distance between a word's lines, where that between its letters is 1.
const lineSpacing = 1.55

// drawWord spaces the letters out over their dashes. A lost word is filled in with pink.
func drawWord(c paint.Canvas, p *position) {
	lines, pitch := fitLines([]rune(p.Board()))
	font := art.Figures(pitch * 0.95)
	word := []rune(p.word)
	height := pitch * lineSpacing
	y := wordArea.Center().Y - height*float64(len(lines))/2
	place := 0
	for _, line := range lines {
		left := wordArea.Center().X - pitch*float64(len(line))/2
		cell := paint.R(left, y, pitch, pitch*1.25)
		for _, mark := range line {
			if mark != gapMark {
				dash := paint.R(cell.X+pitch*0.12, cell.Bottom(), pitch*0.76, max(3, pitch*0.08))
				c.Box(dash, 2, chalk)
			}
			if mark != hiddenMark {
				c.Caption(string(mark), font, chalk, cell)
			} else if p.Result() == game.Lost {
				c.Caption(capital(word[place]), font, pinkChalk, cell)
			}
			cell.X += pitch
			place++
		}
		y += height
	}
}

// fitLines finds the widest spacing of letters at which the word fits. It would
// rather make them smaller, down to a limit, than break a line where there is no hyphen.
func fitLines(board []rune) (lines [][]rune, pitch float64) {
	const widest, narrowestUnbroken = 58, 22
	for columns := int(wordArea.W) / widest; ; columns++ {
		pitch = wordArea.W / float64(columns)
		lines, atHyphens := breakLines(board, columns)
		fits := pitch*lineSpacing*float64(len(lines)) <= wordArea.H
		if fits && (atHyphens || pitch < narrowestUnbroken) {
			return lines, pitch
		}
	}
}

// breakLines cuts the word into lines of at most that many columns, and reports whether each cut follows a hyphen.
func breakLines(board []rune, columns int) (lines [][]rune, atHyphens bool) {
	atHyphens = true
	for len(board) > columns {
		line := string(board[:columns])
		end := columns
		hyphen := strings.LastIndexByte(line, gapMark)
		if hyphen > 0 {
			end = utf8.RuneCountInString(line[:hyphen+1])
		} else {
			atHyphens = false
		}
		lines = append(lines, board[:end])
		board = board[end:]
	}
	return append(lines, board), atHyphens
}

// drawHistory lists the guesses in order, in two rows under a label. A miss has
// a cross under it, as a line through it would turn an Ö into an Ø.
func drawHistory(c paint.Canvas, label string, p *position) {
	const fewestColumns = 13
	c.Text(label, art.Figures(19), blueChalk, historyLabelArea, paint.Left)
	guesses := []rune(p.guesses)
	columns := max(fewestColumns, (len(guesses)+1)/2)
	width := historyArea.W / float64(columns)
	height := historyArea.H / 2
	for i, letter := range guesses {
		x := historyArea.X + width*float64(i%columns)
		y := historyArea.Y + height*float64(i/columns)
		cell := paint.R(x, y, width, height)
		ink := chalk
		if !p.holds(letter) {
			ink = pinkChalk
			c.Stroke(cross(cell.At(0.5, 0.92), 3), ink, 1.6)
		}
		c.Caption(capital(letter), art.Figures(width*0.75), ink, cell)
	}
}
