package app

import (
	"parlour/widget"
	"parlour/widget/paint"
)

// pictureView shows a square picture at a fixed size.
type pictureView struct {
	widget.Widget
	picture *paint.Picture
	side    float64
	// piece marks a game's piece, which may need a ground of its own to be seen.
	piece bool
	// icon marks an icon on a ground of the accent colour.
	icon bool
}

func (v *pictureView) Measure(float64) paint.Point { return paint.Pt(v.side, v.side) }

func (v *pictureView) Draw(c paint.Canvas) {
	if v.icon {
		c = c.Tint(v.Theme().OnAccent)
	}
	if v.piece {
		drawBadge(c, v.Theme(), v.picture, v.Bounds().Fit(1, 1))
	} else {
		c.Draw(v.picture, v.Bounds().Fit(1, 1))
	}
}

// drawBadge draws a side's piece. In a dark theme an ebony one needs a light ground.
func drawBadge(c paint.Canvas, theme widget.Theme, badge *paint.Picture, area paint.Rect) {
	if theme.Dark {
		c.Box(area, area.W/5, 0xD9CDB4)
	}
	c.Draw(badge, area)
}

// rule is a thin line between the parts of a column.
type rule struct{ widget.Widget }

func (*rule) Measure(width float64) paint.Point { return paint.Pt(width, widget.Gap) }

func (r *rule) Draw(c paint.Canvas) {
	c.Box(paint.Around(r.Bounds().Center(), r.Bounds().W, 1), 0, r.Theme().Line)
}
