package widget

import (
	"strconv"
	"unicode"

	"parlour/widget/paint"
)

// Draw paints the lines that are in view.
func (a *TextArea) Draw(c paint.Canvas) {
	const edge = 2
	theme := a.Theme()
	theme.drawWell(c, a.bounds, a.Focused(), false)
	c = c.Clip(a.bounds.Inset(edge))
	page := c.Clip(a.page().InsetXY(-caretWidth, -areaPadding))

	first := max(0, int(a.bar.offset/areaRowHeight)-1)
	last := min(len(a.text.lines)-1, int((a.bar.offset+a.bounds.H)/areaRowHeight))
	for line := first; line <= last; line++ {
		a.drawGround(c, line)
		if a.Focused() {
			a.drawSelection(page, line)
		}
		a.drawLetters(page, line)
	}
	a.bar.draw(c, theme)
}

// drawGround paints a line's number and its mark.
func (a *TextArea) drawGround(c paint.Canvas, line int) {
	const (
		markOpacity = 0.16
		stripe      = 5
		underline   = 2.5
	)
	ink := a.Theme().Muted
	row := paint.R(a.bounds.X, a.cells(line, 0, 0).Y, a.bounds.W, areaRowHeight)
	if a.mark.line == line+1 {
		ink = a.Theme().Ink(a.mark.tone)
		c.Box(row, 0, ink.Fade(markOpacity))
		c.Box(paint.R(row.X, row.Y, stripe, row.H), 0, ink)
	}
	if a.mark.line == line+1 && a.mark.column > 0 {
		cell := a.text.cellOf(a.text.nearest(textPlace{line, a.mark.column - 1}))
		under, _ := a.cells(line, cell, cell+1).CutBottom(underline)
		c.Box(under, 0, ink)
	}
	if a.LineNumbers {
		row.W = a.page().X - row.X - cellWidth()
		c.Text(strconv.Itoa(line+1), areaFont, ink, row, paint.Right)
	}
}

// drawSelection paints a line's part of the selection, and the caret if it is there.
func (a *TextArea) drawSelection(c paint.Canvas, line int) {
	from, to := a.selection()
	if line < from.line || line > to.line {
		return
	}
	left := 0
	if line == from.line {
		left = a.text.cellOf(from)
	}
	right := a.text.cellOf(a.text.endOf(line)) + 1 // the line break shows as a cell
	if line == to.line {
		right = a.text.cellOf(to)
	}
	left = max(left, a.scrolled)
	right = min(right, a.scrolled+a.cellsInView()+1)
	if left < right {
		c.Box(a.cells(line, left, right), 0, a.Theme().Accent.Fade(selectionOpacity))
	}
	if line == a.caret.line {
		cell := a.text.cellOf(a.caret)
		c.Box(a.cells(line, cell, cell).InsetXY(-caretWidth/2, 1), 0, a.Theme().Text)
	}
}

// drawLetters paints the characters of a line that are in view, each in its own cell.
func (a *TextArea) drawLetters(c paint.Canvas, line int) {
	spans := a.spansOf(line)
	plain := a.Theme().Text
	lastCell := a.scrolled + a.cellsInView()
	area := a.cells(line, 0, 2) // wider than any glyph, so that none is shortened
	left := area.X
	width := cellWidth()
	cell := 0
	for column, letter := range a.text.lines[line] {
		if cell > lastCell {
			return
		}
		for len(spans) > 0 && spans[0].To <= column {
			spans = spans[1:]
		}
		ink := plain
		if len(spans) > 0 && spans[0].From <= column {
			ink = spans[0].Color
		}
		if cell >= a.scrolled && !unicode.IsSpace(letter) {
			area.X = left + float64(cell)*width
			c.Text(string(letter), areaFont, ink, area, paint.Left)
		}
		cell = cellAfter(cell, letter)
	}
}

// spansOf colours a line. Of the lines above it, it looks again only at those from the last edit on.
func (a *TextArea) spansOf(line int) []Span {
	if a.Highlight == nil {
		return nil
	}
	for {
		next := min(line, len(a.opens)-1)
		spans, open := a.Highlight(a.Theme(), string(a.text.lines[next]), a.opens[next])
		if next == len(a.opens)-1 {
			a.opens = append(a.opens, open)
		}
		if next == line {
			return spans
		}
	}
}
