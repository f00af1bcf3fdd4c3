package widget

import (
	"parlour/fonts"
	"parlour/widget/paint"
)

// textSize is the size of lines of text set one under another.
func textSize(font fonts.Font, lines []string) paint.Point {
	size := paint.Pt(0, font.Height()*float64(len(lines)))
	for _, line := range lines {
		size.X = max(size.X, font.Width(line))
	}
	return size
}

// drawLines paints lines of text one under another, centred from top to bottom in area.
func drawLines(c paint.Canvas, lines []string, font fonts.Font, ink paint.Color, area paint.Rect, align paint.Align) {
	height := font.Height() * float64(len(lines))
	row := paint.R(area.X, area.Center().Y-height/2, area.W, font.Height())
	for _, line := range lines {
		if c.Shows(row) {
			c.Text(line, font, ink, row, align)
		}
		row.Y += row.H
	}
}
