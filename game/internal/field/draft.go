package field

import (
	"strings"

	"parlour/game/internal/art"
	"parlour/game/internal/grid"
	"parlour/game/internal/terrain"
	"parlour/widget/paint"
)

// Draft is a level as the editor shows it, with one unit to a square.
type Draft struct{ terrain.Map }

// ReadDraft takes a board of even rows, which need not be playable.
func ReadDraft(board string) Draft { return Draft{terrain.Read(board)} }

// Square is the area of a square.
func (d Draft) Square(square grid.Square) paint.Rect {
	x, y := d.XY(square)
	return paint.R(float64(x), float64(d.Height-1-y), 1, 1)
}

// Visible lists the squares that a canvas shows, from the top row down.
func (d Draft) Visible(c paint.Canvas) []grid.Square {
	var squares []grid.Square
	for y := d.Height - 1; y >= 0; y-- {
		for x := range d.Width {
			square := d.At(x, y)
			if c.Shows(d.Square(square)) {
				squares = append(squares, square)
			}
		}
	}
	return squares
}

// BlankBoard is bare ground, with a mark in its bottom right corner.
func BlankBoard(corner string) string {
	const size = 9
	row := strings.Repeat(".", size)
	return strings.Repeat(row+"/", size-1) + row[1:] + corner
}

// Swatch lays the pictures of one square over each other, for a brush.
func Swatch(layers ...*paint.Picture) *paint.Picture {
	square := paint.R(0, 0, 100, 100)
	return art.Sprite(square.W, square.H, func(p *paint.Picture) {
		p.Inside(square.Rounded(14), func() {
			for _, layer := range layers {
				p.Place(layer, square)
			}
		})
	})
}
