package review

import (
	"math"

	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	graphHeight    = 112
	graphBadgeSide = 24
)

// graph draws a review's findings from the first position to the last: who
// stood better, or what a puzzle still needed. A click goes to that position.
type graph struct {
	widget.Widget
	review *grading.Review
	place  int // of the line that marks the selected move
	sides  [2]scene.Side
	onPick func(place int)
}

func (*graph) Measure(width float64) paint.Point { return paint.Pt(width, graphHeight) }

func (g *graph) isTwoSided() bool { return g.review.Play.Definition.Players() == 2 }

// plot is the area of the curve, beside the sides' badges.
func (g *graph) plot() paint.Rect {
	area := g.Bounds().Inset(widget.Gap)
	if g.isTwoSided() {
		_, area = area.CutLeft(graphBadgeSide + 2)
	}
	return area
}

func (g *graph) lastPlace() float64 { return float64(max(1, len(g.review.Findings)-1)) }

// valueRange gives the values at the bottom and the top of the plot.
func (g *graph) valueRange() (lowest, highest int) {
	if g.isTwoSided() {
		return -game.Certain, game.Certain
	}
	highest = 1
	for _, found := range g.review.Findings {
		highest = max(highest, found.Value)
	}
	return 0, highest
}

// locator returns a function that says where in the plot a position's finding lies.
func (g *graph) locator() func(place int) paint.Point {
	lowest, highest := g.valueRange()
	return func(place int) paint.Point {
		value := g.review.Findings[place].Value
		if g.review.Findings[place].Hopeless {
			value = highest
		}
		return g.plot().At(float64(place)/g.lastPlace(), float64(highest-value)/float64(highest-lowest))
	}
}

// stride thins a long game out to about one position for each pixel.
func (g *graph) stride() int { return 1 + len(g.review.Findings)/int(max(1, g.plot().W)) }

func (g *graph) Draw(c paint.Canvas) {
	theme := g.Theme()
	plot := g.plot()
	locate := g.locator()
	c.Box(g.Bounds(), widget.Radius, theme.Background)
	c.Border(g.Bounds(), widget.Radius, 1, theme.Line)

	baseline := plot.Bottom()
	if g.isTwoSided() {
		baseline = plot.Center().Y
		badge := paint.R(plot.X-graphBadgeSide-4, plot.Y, graphBadgeSide, graphBadgeSide)
		ui.DrawBadge(c, theme, g.sides[0].Badge, badge)
		badge.Y = plot.Bottom() - graphBadgeSide
		ui.DrawBadge(c, theme, g.sides[1].Badge, badge)
	}
	c.Box(paint.R(plot.X, baseline, plot.W, 1), 0, theme.Muted)
	c.Box(paint.R(locate(g.place).X-1, plot.Y, 2, plot.H), 0, theme.Text)
	g.drawCurve(c, locate, baseline)
	g.drawBadMoves(c, locate)
}

func (g *graph) drawCurve(c paint.Canvas, locate func(place int) paint.Point, baseline float64) {
	var curve []paint.Point
	for place := 0; place < len(g.review.Findings); place += g.stride() {
		if g.review.Findings[place].Known {
			curve = append(curve, locate(place))
		}
	}
	if len(curve) == 0 {
		return
	}
	underEnd := paint.Pt(curve[len(curve)-1].X, baseline)
	underStart := paint.Pt(curve[0].X, baseline)
	c.Fill(paint.Through(append(curve, underEnd, underStart)...), g.Theme().Accent.Fade(0.25))
	c.Stroke(paint.Through(curve...), g.Theme().Accent, 2)
}

// drawBadMoves rings each mistake, and stars each blunder.
func (g *graph) drawBadMoves(c paint.Canvas, locate func(place int) paint.Point) {
	for number := 0; number < len(g.review.Findings); number += g.stride() {
		at := locate(number)
		switch g.review.Grade(number) {
		case grading.Mistake:
			c.Stroke(paint.Circle(at.X, at.Y, 3), g.Theme().Danger, 1.8)
		case grading.Blunder:
			c.Fill(paint.Star(at.X, at.Y, 6.5, 4.2, 4), g.Theme().Danger)
		case grading.Fine:
		}
	}
}

// HandlePointer picks the position that is clicked or dragged over.
func (g *graph) HandlePointer(e widget.PointerEvent) bool {
	if e.Action == widget.Press || e.Action == widget.Move && g.Pressed() {
		across := (e.At.X - g.plot().X) / g.plot().W
		g.onPick(int(math.Round(across * g.lastPlace())))
	}
	return e.Action != widget.Wheel
}
