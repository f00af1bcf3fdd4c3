// Package window shows a widget tree in a desktop window, through Ebitengine.
// It is the only part of the toolkit that needs a display.
//
// The window sleeps until there is input, a timer or a posted call, and then
// repaints only the areas that have changed.
package window

import (
	"errors"
	"fmt"
	"image"
	"math"
	"runtime/debug"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/widget"
	"parlour/widget/internal/stamp"
)

// ErrNoDisplay is returned by Run where there is no screen to open a window on.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Options describe a window. Sizes are in logical pixels.
type Options struct {
	Title string
	// Class names the program to the desktop, which matches it to a menu entry.
	Class string
	// Size is 800 by 600 unless both its sides are given.
	Size, MinSize image.Point
	Icons         []image.Image
	// OnActive is called when the window gains or loses the keyboard.
	OnActive func(active bool)
	// OnDrop is given the paths of files that are dropped on the window.
	OnDrop func(paths []string)
	// OnPanic, if set, is called in place of a crash when a widget panics.
	OnPanic func(cause error)
}

// Window is a desktop window. A program has at most one.
type Window struct {
	root          *widget.Root
	options       Options
	zoom          float64
	closing       bool
	width, height float64 // of the content, also in full screen

	input   input
	screen  screen
	janitor janitor
	warming sync.WaitGroup
	alarm   *time.Timer
	updates int
	// accounted is set when the wake has a known cause. One without is the
	// system asking for a repaint, as after the window was uncovered.
	accounted bool
}

// New prepares a window that shows root.
func New(root *widget.Root, options Options) *Window {
	if options.Size.X <= 0 || options.Size.Y <= 0 {
		options.Size = image.Pt(800, 600)
	}
	return &Window{root: root, options: options, zoom: 1, screen: newScreen()}
}

// HasDisplay reports whether there is a screen to open a window on. Call it from the main goroutine.
func HasDisplay() bool { return ebiten.Monitor() != nil }

// Run opens the window, and returns when it has closed. Call it from the main goroutine.
func (w *Window) Run() error {
	if !HasDisplay() {
		return ErrNoDisplay
	}
	const titleBar = 40
	desktopWidth, desktopHeight := ebiten.Monitor().Size()
	w.SetTitle(w.options.Title)
	size := image.Pt(min(w.options.Size.X, desktopWidth), min(w.options.Size.Y, desktopHeight-titleBar))
	ebiten.SetWindowSize(size.X, size.Y)
	w.warmUp(size)
	if w.options.MinSize != (image.Point{}) {
		ebiten.SetWindowSizeLimits(w.options.MinSize.X, w.options.MinSize.Y, -1, -1)
	}
	ebiten.SetWindowIcon(w.options.Icons)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetRunnableOnUnfocused(true) // or the loss of focus would never be seen
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS) // or a key can wait for the next event
	w.alarm = time.AfterFunc(time.Hour, wake)
	defer w.alarm.Stop()
	w.root.SetWake(func() { go wake() })
	defer w.root.SetWake(nil)
	return ebiten.RunGameWithOptions(loop{w}, &ebiten.RunGameOptions{
		X11ClassName: w.options.Class, X11InstanceName: w.options.Class,
	})
}

// warmUp has the first frame's pictures rasterised while the system opens the window, which takes far longer.
func (w *Window) warmUp(size image.Point) {
	width, height := loop{w}.LayoutF(float64(size.X), float64(size.Y))
	w.guard(func() {
		stamps := stamp.All(w.root.Render(int(width), int(height), w.scale()))
		w.warming.Go(func() { w.screen.sprites.Foresee(stamps) })
	})
}

// Close makes Run return.
func (w *Window) Close() { w.closing = true }

// SetTitle changes the title.
func (w *Window) SetTitle(title string) {
	w.options.Title = title
	ebiten.SetWindowTitle(title)
}

// SetZoom scales everything in the window, on top of the display's own scale.
// It magnifies no further than leaves the content its MinSize.
func (w *Window) SetZoom(zoom float64) { w.zoom = zoom }

// ToggleFullScreen enters or leaves full screen.
func (*Window) ToggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

// Size is the size that the window has, or had last, when not full screen.
func (w *Window) Size() image.Point { return w.options.Size }

// SystemIsDark reports whether the desktop prefers dark colours. On Linux it
// starts a process, so call it seldom.
func SystemIsDark() bool { return ebiten.SystemColorMode() == ebiten.ColorModeDark }

func (w *Window) scale() float64 {
	least := w.options.MinSize
	fitting := min(w.width/float64(max(1, least.X)), w.height/float64(max(1, least.Y)))
	return min(w.zoom, max(1, fitting)) * displayScale()
}

func displayScale() float64 {
	monitor := ebiten.Monitor()
	if monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

// wake asks for another tick and frame.
func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // it belongs to the mode that Update enters

// loop is the window as Ebitengine sees it.
type loop struct{ *Window }

func (l loop) Update() error {
	l.warming.Wait()
	l.updates++
	if l.updates == 2 {
		// This mode alone sleeps between events. It is marked deprecated but
		// has no successor. Entered any sooner, it would miss the wakes of the
		// window's first 100 ms.
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // see above
	}
	l.guard(func() {
		due, waiting := l.root.NextWake()
		released := l.input.releaseKeys(l.root)
		now := time.Now()
		l.root.Advance(now)
		l.accounted = l.input.deliver(l.Window) || released || waiting && !due.After(now)
	})
	if l.closing || ebiten.IsWindowBeingClosed() {
		return ebiten.Termination
	}
	return nil
}

func (l loop) Draw(target *ebiten.Image) {
	drawn := l.guard(func() {
		frame := l.root.Render(target.Bounds().Dx(), target.Bounds().Dy(), l.scale())
		l.screen.show(target, stamp.All(frame), !l.accounted)
	})
	l.janitor.postpone()
	if due, waiting := l.root.NextWake(); !drawn {
		l.alarm.Reset(time.Second / 10)
	} else if waiting {
		l.alarm.Reset(time.Until(due))
	} else {
		l.alarm.Stop()
	}
}

// LayoutF asks for the display's own pixels, so that nothing is scaled after it is drawn.
func (l loop) LayoutF(width, height float64) (float64, float64) {
	if !ebiten.IsFullscreen() && width > 0 {
		l.options.Size = image.Pt(int(width), int(height))
	}
	if l.width != width || l.height != height {
		l.width = width
		l.height = height
		l.input.resized = time.Now()
	}
	scale := displayScale()
	return math.Round(width * scale), math.Round(height * scale)
}

// Layout is never called, since LayoutF is there.
func (loop) Layout(width, height int) (int, int) { return width, height }

// guard runs work and reports whether it ended without a panic.
func (w *Window) guard(work func()) (finished bool) {
	if w.options.OnPanic != nil {
		defer func() {
			cause := recover()
			if cause != nil {
				w.screen.forget()
				w.options.OnPanic(fmt.Errorf("%v\n%s", cause, debug.Stack()))
			}
		}()
	}
	work()
	return true
}
