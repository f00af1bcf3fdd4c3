package window

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// largestSide is the most pixels that are drawn across or down. Graphics cards allow at
// least as many in a texture. A larger window is drawn smaller, and stretched.
const largestSide = 8192

// pixelScale is the pixels that are drawn for each of the window's logical ones.
func (w *Window) pixelScale() float64 {
	scale := 1.0
	monitor := ebiten.Monitor()
	if monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return min(scale, largestSide/max(1, w.width, w.height))
}

// scale is the pixels that are drawn for each of the content's logical ones.
func (w *Window) scale() float64 {
	least := w.options.MinSize
	fitting := min(w.width/float64(max(1, least.X)), w.height/float64(max(1, least.Y)))
	return min(w.zoom, max(1, fitting)) * w.pixelScale()
}

// LayoutF asks for the display's own pixels, so that nothing is scaled after it is drawn.
func (l loop) LayoutF(width, height float64) (float64, float64) {
	if l.width != width || l.height != height {
		l.width, l.height = width, height
		l.resized = time.Now()
	}
	scale := l.pixelScale()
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
