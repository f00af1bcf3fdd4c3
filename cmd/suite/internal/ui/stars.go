package ui

import (
	"parlour/cmd/suite/internal/records"
	"parlour/widget"
	"parlour/widget/paint"
)

var starShape = paint.Star(12, 12.8, 10.6, 5.2, 5)

var earnedStar = func() *paint.Picture {
	p := paint.NewPicture(24, 24)
	p.Pen = 1.5
	p.Solid(starShape, 0xF6C343)
	return p
}()

var missedStar = func() *paint.Picture {
	p := paint.NewPicture(24, 24)
	p.Stroke(starShape, paint.White, 1.2)
	return p
}()

// Stars shows how many of the three stars were earned.
type Stars struct {
	widget.Widget
	// Earned is the number of full stars.
	Earned int
	// Side is the size of one star.
	Side float64
}

// Measure asks for room for all three.
func (s *Stars) Measure(float64) paint.Point { return paint.Pt(records.MostStars*s.Side, s.Side) }

// Draw paints the earned stars full, and the others in outline.
func (s *Stars) Draw(c paint.Canvas) {
	rest := s.Bounds().Fit(records.MostStars, 1)
	for i := range records.MostStars {
		var area paint.Rect
		area, rest = rest.CutLeft(rest.H)
		if i < s.Earned {
			c.Draw(earnedStar, area)
		} else {
			c.Tint(s.Theme().Muted.Fade(0.7)).Draw(missedStar, area)
		}
	}
}
