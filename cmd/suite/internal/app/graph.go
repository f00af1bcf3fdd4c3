package app

import (
	"math"

	"parlour/cmd/suite/internal/review"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// graph draws a review's findings from the first position to the last: who
// stood better, or what a puzzle still needed. A click goes to that position.
type graph struct {
	widget.Widget
	review *review.Review
	place  *int
	sides  [2]scene.Side
	onPick func(place int)
}

func (*graph) Measure(width float64) paint.Point { return paint.Pt(width, 112) }

func (g *graph) twoSided() bool { return g.review.Play.Definition.Players() == 2 }

// plot is the area of the curve, beside the sides' badges.
func (g *graph) plot() paint.Rect {
	area := g.Bounds().Inset(widget.Gap)
	if g.twoSided() {
		_, area = area.CutLeft(26)
	}
	return area
}

func (g *graph) last() float64 { return float64(max(1, len(g.review.Findings)-1)) }

// placer returns where in the plot a position's finding lies.
func (g *graph) placer() func(place int) paint.Point {
	lowest, highest := -game.Certain, game.Certain
	if !g.twoSided() {
		lowest, highest = 0, 1
		for _, found := range g.review.Findings {
			highest = max(highest, found.Value)
		}
	}
	return func(place int) paint.Point {
		found := g.review.Findings[place]
		if found.Hopeless {
			found.Value = highest
		}
		return g.plot().At(float64(place)/g.last(), float64(highest-found.Value)/float64(highest-lowest))
	}
}

func (g *graph) Draw(c paint.Canvas) {
	theme, plot, at := g.Theme(), g.plot(), g.placer()
	c.Box(g.Bounds(), widget.Radius, theme.Background)
	c.Border(g.Bounds(), widget.Radius, 1, theme.Line)
	level := plot.Bottom()
	if g.twoSided() {
		level = plot.Center().Y
		drawBadge(c, theme, g.sides[0].Badge, paint.R(plot.X-28, plot.Y, 24, 24))
		drawBadge(c, theme, g.sides[1].Badge, paint.R(plot.X-28, plot.Bottom()-24, 24, 24))
	}
	c.Box(paint.R(plot.X, level, plot.W, 1), 0, theme.Muted)
	c.Box(paint.R(at(*g.place).X-1, plot.Y, 2, plot.H), 0, theme.Text)

	// A long game is drawn at about one position to a pixel.
	stride := 1 + len(g.review.Findings)/int(max(1, plot.W))
	var curve []paint.Point
	for place := 0; place < len(g.review.Findings); place += stride {
		if g.review.Findings[place].Known {
			curve = append(curve, at(place))
		}
	}
	if len(curve) == 0 {
		return
	}
	c.Fill(paint.Through(append(curve, paint.Pt(curve[len(curve)-1].X, level), paint.Pt(curve[0].X, level))...), theme.Accent.Fade(0.25))
	c.Stroke(paint.Through(curve...), theme.Accent, 2)
	for number := 0; number < len(g.review.Findings); number += stride {
		switch point := at(number); g.review.Grade(number) {
		case review.Mistake:
			c.Stroke(paint.Circle(point.X, point.Y, 3), theme.Danger, 1.8)
		case review.Blunder:
			c.Fill(paint.Star(point.X, point.Y, 6.5, 4.2, 4), theme.Danger)
		case review.Fine:
		}
	}
}

func (g *graph) HandlePointer(e widget.PointerEvent) bool {
	if e.Action == widget.Press || e.Action == widget.Move && g.Pressed() {
		g.onPick(int(math.Round((e.At.X - g.plot().X) / g.plot().W * g.last())))
	}
	return e.Action != widget.Wheel
}

// progressBar shows how much of some work is done, from 0 to 1.
type progressBar struct {
	widget.Widget
	done float64
}

func (*progressBar) Measure(width float64) paint.Point { return paint.Pt(width, widget.Gap) }

func (p *progressBar) Draw(c paint.Canvas) {
	track := p.Bounds().InsetXY(0, 1)
	filled, _ := track.CutLeft(track.W * p.done)
	c.Box(track, 3, p.Theme().Line.Fade(0.5))
	c.Box(filled, 3, p.Theme().Accent)
}
