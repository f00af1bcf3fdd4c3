package editor

import (
	"parlour/widget"
	"parlour/widget/paint"
)

const railWidth = 18

// rail scrolls a viewport along one axis.
type rail struct {
	widget.Widget
	view *viewport
	axis paint.Point // one unit across or down
	grip float64     // where the thumb is held, in squares from the view's corner
}

func (r *rail) along(p paint.Point) float64 { return p.Dot(r.axis) }

// fit lays the rail beside the view, and hides it if there is nothing to scroll.
func (r *rail) fit() {
	area := r.view.area()
	r.Hidden = r.along(r.view.span()) > float64(r.view.size)-0.01 // short of rounding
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
	size := float64(r.view.size)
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
	at := r.along(e.At.Sub(track.At(0, 0))) / r.along(paint.Pt(track.W, track.H)) * float64(view.size)
	corner := r.along(view.corner)
	span := r.along(view.span())
	if e.Action == widget.Press {
		r.grip = at - corner
		if r.grip < 0 || r.grip > span {
			r.grip = span / 2
		}
	}
	if e.Action == widget.Press || r.Pressed() {
		view.scrollTo(view.corner.Add(r.axis.Mul(at - r.grip - corner)))
	}
	return e.Action != widget.Wheel
}
