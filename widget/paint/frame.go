package paint

import (
	"image"

	"parlour/widget/internal/stamp"
)

// Frame records one drawing of a whole window.
type Frame struct {
	// HighContrast makes the outlines of pictures bolder.
	HighContrast bool

	bounds      image.Rectangle // in pixels
	scale       float64         // pixels to a unit
	displayList                 // all that has been drawn
	shortened   []string        // the texts that did not fit
}

// displayList lets Frame embed a stamp.List under a name that is not exported.
type displayList = stamp.List

// NewFrame starts a frame of the given size in pixels, with scale pixels to each unit of its Canvas.
func NewFrame(width, height int, scale float64) *Frame {
	return &Frame{bounds: image.Rect(0, 0, width, height), scale: scale}
}

// Canvas returns a canvas that covers the frame.
func (f *Frame) Canvas() Canvas { return Canvas{frame: f, scale: f.scale, clip: f.bounds, tint: White} }

// Image paints the frame in memory, with no need of a display.
func (f *Frame) Image() *image.RGBA { return stamp.Flatten(stamp.All(&f.displayList), f.bounds) }

// Shortened lists the texts that did not fit and were drawn with an ellipsis.
func (f *Frame) Shortened() []string { return f.shortened }
