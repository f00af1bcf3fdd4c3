package app

import (
	"parlour/cmd/suite/internal/store"
	"parlour/widget"
	"parlour/widget/paint"
)

var earnedStar, missedStar = func() (*paint.Picture, *paint.Picture) {
	shape := paint.Star(12, 12.8, 10.6, 5.2, 5)
	earned, missed := paint.NewPicture(24, 24), paint.NewPicture(24, 24)
	earned.Pen = 1.5
	earned.Solid(shape, 0xF6C343)
	missed.Stroke(shape, paint.White, 1.2)
	return earned, missed
}()

// starRow shows how many of the three stars were earned.
type starRow struct {
	widget.Widget
	earned int
	side   float64
}

func (r *starRow) Measure(float64) paint.Point { return paint.Pt(store.MostStars*r.side, r.side) }

func (r *starRow) Draw(c paint.Canvas) {
	rest := r.Bounds().Fit(store.MostStars, 1)
	for i := range store.MostStars {
		var area paint.Rect
		if area, rest = rest.CutLeft(rest.H); i < r.earned {
			c.Draw(earnedStar, area)
		} else {
			c.Tint(r.Theme().Muted.Fade(0.7)).Draw(missedStar, area)
		}
	}
}
