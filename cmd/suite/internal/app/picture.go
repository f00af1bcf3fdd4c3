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

// Logo is Parlour's icon: a die, a pawn's ring and a diamond on a green table.
var Logo = func() *paint.Picture {
	const amber, blue, ivory, green = 0xF0B23C, 0x5B9BDD, 0xFBF3DF, 0x17685C
	p := paint.NewPicture(64, 64)
	p.Gradient(paint.Box(2, 2, 60, 60, 14), paint.Pt(0, 0), paint.Pt(0, 64), 0x1F8272, green)
	p.Fill(paint.Box(10, 10, 20, 20, 5), ivory)
	p.Fill(paint.Circle(15.5, 15.5, 2.2).And(paint.Circle(20, 20, 2.2), paint.Circle(24.5, 24.5, 2.2)), green)
	p.Fill(paint.Circle(44, 20, 10.5).Without(paint.Circle(44, 20, 4.5)), amber)
	p.Fill(paint.Star(20, 44, 12, 7.6, 4), blue)
	p.Fill(paint.Circle(44, 38, 5).And(paint.SVG("M41.5 40 H46.5 Q47 47 52.5 51 V54 H35.5 V51 Q41 47 41.5 40 Z")), ivory)
	return p
}()
