package window

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// largestSide is the most pixels that the window may have across or down.
// The engine panics on more than the graphics card allows in a texture, and cards allow at least as many.
const largestSide = 8192

// pixelScale is the display's pixels to each of the window's logical ones.
func pixelScale() float64 {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return 1
	}
	return monitor.DeviceScaleFactor()
}

// largestSize is the largest side in logical pixels.
func largestSize() int { return int(largestSide / pixelScale()) }

// shrinkIfTooLarge brings the window back to the largest size, and reports whether it was larger.
func (w *Window) shrinkIfTooLarge() bool {
	largest := largestSize()
	width := int(w.width)
	height := int(w.height)
	if max(width, height) <= largest {
		return false
	}
	ebiten.SetWindowSize(min(width, largest), min(height, largest))
	return true
}

// scale is the pixels that are drawn for each of the content's logical ones.
func (w *Window) scale() float64 {
	least := w.options.MinSize
	fitting := min(w.width/float64(max(1, least.X)), w.height/float64(max(1, least.Y)))
	return min(w.zoom, max(1, fitting)) * pixelScale()
}

// LayoutF asks for the display's own pixels, so that nothing is scaled after it is drawn.
func (l loop) LayoutF(width, height float64) (float64, float64) {
	if l.width != width || l.height != height {
		l.width = width
		l.height = height
		l.resized = time.Now()
	}
	scale := pixelScale()
	return math.Round(width * scale), math.Round(height * scale)
}

// Layout is never called, since LayoutF is there.
func (loop) Layout(width, height int) (int, int) { return width, height }

// noteSize keeps the size to come back to. It waits for a resize to settle,
// since the desktop may grow the window before it says that it is maximised.
func (w *Window) noteSize(closing bool) {
	size := image.Pt(int(w.width), int(w.height))
	settled := size != w.options.Size && time.Since(w.resized) > settleTime
	if !closing && !settled || ebiten.IsFullscreen() {
		return
	}
	w.options.Maximized = ebiten.IsWindowMaximized()
	if !w.options.Maximized && size.X > 0 {
		w.options.Size = size
	}
}
