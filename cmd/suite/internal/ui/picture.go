package ui

import (
	"parlour/widget"
	"parlour/widget/paint"
)

// Picture shows a square picture at a fixed size.
type Picture struct {
	widget.Widget
	picture *paint.Picture
	side    float64
}

// NewPicture returns a view of a picture.
func NewPicture(picture *paint.Picture, side float64) *Picture {
	return &Picture{picture: picture, side: side}
}

// Measure asks for the picture's square.
func (p *Picture) Measure(float64) paint.Point { return paint.Pt(p.side, p.side) }

// Draw paints the picture.
func (p *Picture) Draw(c paint.Canvas) { c.Draw(p.picture, p.Bounds().Fit(1, 1)) }

// Badge is the Picture of a side's piece.
type Badge struct {
	Picture
}

// NewBadge returns a view of a side's piece.
func NewBadge(piece *paint.Picture, side float64) *Badge { return &Badge{*NewPicture(piece, side)} }

// Draw paints the piece.
func (b *Badge) Draw(c paint.Canvas) { DrawBadge(c, b.Theme(), b.picture, b.Bounds().Fit(1, 1)) }

// DrawBadge draws a side's piece. In a dark theme it gets a light ground, or an ebony one could not be seen.
func DrawBadge(c paint.Canvas, theme widget.Theme, piece *paint.Picture, area paint.Rect) {
	const lightGround = 0xD9CDB4
	if theme.Dark {
		c.Box(area, area.W/5, lightGround)
	}
	c.Draw(piece, area)
}

// accentIcon is the Picture of an icon that lies on the accent colour.
type accentIcon struct {
	Picture
}

func (i *accentIcon) Draw(c paint.Canvas) { i.Picture.Draw(c.Tint(i.Theme().OnAccent)) }
