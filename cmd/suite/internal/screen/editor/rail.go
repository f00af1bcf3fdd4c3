package editor

import (
	"parlour/widget"
	"parlour/widget/paint"
)

const railWidth = 18

// rail is a scroll bar. It scrolls a viewport along one axis.
type rail struct {
	widget.Widget
	view *viewport
	axis paint.Point // one unit across or down
	grip float64     // where the thumb is held, in squares from the view's corner
}

// along is the part of a point that lies along the rail.
func (r *rail) along(p paint.Point) float64 { return p.Dot(r.axis) }

// fit lays the rail beside the view, and hides it if there is nothing to scroll.
func (r *rail) fit() {
	const roundingError = 0.01
	area := r.view.area()
	squaresSeen := r.along(r.view.span())
	r.Hidden = squaresSeen > r.along(r.view.extent())-roundingError
	if r.axis.X > 0 {
		r.Place(paint.R(area.X, area.Bottom(), area.W, railWidth))
	} else {
		r.Place(paint.R(area.Right(), area.Y, railWidth, area.H))
	}
}

func (r *rail) Draw(c paint.Canvas) {
	track := r.Bounds()
	ink := r.Theme().Muted
	thumb := track
	size := r.along(r.view.extent())
	if r.axis.X > 0 {
		thumb.X = track.X + track.W*r.view.corner.X/size
		thumb.W = track.W * r.view.span().X / size
	} else {
		thumb.Y = track.Y + track.H*r.view.corner.Y/size
		thumb.H = track.H * r.view.span().Y / size
	}
	if r.Hovered() || r.Pressed() {
		ink = r.Theme().Text
	}
	c.Box(track.Inset(5), 4, ink.Fade(0.2))
	c.Box(thumb.Inset(5), 4, ink)
}

// HandlePointer drags the thumb. A press beside it brings its middle to the pointer.
func (r *rail) HandlePointer(e widget.PointerEvent) bool {
	track := r.Bounds()
	view := r.view
	distance := r.along(e.At.Sub(track.At(0, 0)))
	length := r.along(paint.Pt(track.W, track.H))
	at := distance / length * r.along(view.extent()) // in squares
	corner := r.along(view.corner)
	span := r.along(view.span())
	if e.Action == widget.Press {
		r.grip = at - corner
		if r.grip < 0 || r.grip > span {
			r.grip = span / 2
		}
	}
	if e.Action == widget.Press || r.Pressed() {
		shift := at - r.grip - corner
		view.scrollTo(view.corner.Add(r.axis.Mul(shift)))
	}
	return e.Action != widget.Wheel
}
