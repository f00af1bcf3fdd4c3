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
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/widget"
	"parlour/widget/internal/stamp"
)

// ErrNoDisplay is returned by Run where there is no screen to open a window on.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// desktopBars is the height that is left free for the title bar and a taskbar.
// The engine knows only the whole screen, and puts two thirds of the free height under the window.
const desktopBars = 96

// Options describe a window. Sizes are in logical pixels.
type Options struct {
	// Title is the first text of the title bar.
	Title string
	// Class names the program to the desktop, which matches it to a menu entry.
	Class string
	// Size is 800 by 600 unless both its sides are given. MinSize is the least that the user can make it.
	Size, MinSize image.Point
	// Maximized opens the window as large as the desktop allows. Size is then the one to go back to.
	Maximized bool
	// Icons are the same picture in several sizes.
	Icons []image.Image
	// OnActive is called when the window gains or loses the keyboard.
	OnActive func(active bool)
	// OnDrop is given the paths of files that are dropped on the window.
	OnDrop func(paths []string)
	// OnInputLost is called when keys or clicks are left out, because they came too fast to tell their order or place.
	OnInputLost func()
	// OnPanic, if set, is called in place of a crash when a widget panics.
	OnPanic func(cause error)
}

// Window is a desktop window. A program has at most one.
type Window struct {
	root    *widget.Root
	options Options
	zoom    float64
	closing bool
	active  bool // it has the keyboard

	width, height float64   // of the content, also in full screen
	resized       time.Time // when they last changed

	keyboard keyboard
	mouse    mouse
	stalls   stallWatch
	screen   screen
	janitor  janitor
	warming  sync.WaitGroup
	alarm    *time.Timer // wakes the window for the root's next timer
	updates  int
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
		return whyNoDisplay(ebiten.RunGame(closeAtOnce{}))
	}
	w.configure()
	w.alarm = time.AfterFunc(time.Hour, wake)
	defer w.alarm.Stop()
	w.root.SetWake(func() { go wake() })
	defer w.root.SetWake(nil)
	w.stalls.continued = make(chan os.Signal, 1)
	notifyOfContinuing(w.stalls.continued)
	defer signal.Stop(w.stalls.continued)

	options := &ebiten.RunGameOptions{X11ClassName: w.options.Class, X11InstanceName: w.options.Class}
	return ebiten.RunGameWithOptions(loop{w}, options)
}

// closeAtOnce is run only to hear why the engine cannot start.
type closeAtOnce struct{}

func (closeAtOnce) Update() error { return ebiten.Termination }

func (closeAtOnce) Draw(*ebiten.Image) {}

func (closeAtOnce) Layout(width, height int) (int, int) { return width, height }

// whyNoDisplay keeps any cause but a missing display, such as a missing library. The engine's errors are only text.
func whyNoDisplay(cause error) error {
	if cause == nil {
		return ErrNoDisplay
	}
	text := strings.ToLower(cause.Error())
	if strings.Contains(text, "no window system") || strings.Contains(text, "failed to open display") {
		return ErrNoDisplay
	}
	return cause
}

func (w *Window) configure() {
	const noLimit = -1 // the engine will not maximise a window that has a largest size
	desktopWidth, desktopHeight := ebiten.Monitor().Size()
	size := image.Pt(min(w.options.Size.X, desktopWidth), min(w.options.Size.Y, desktopHeight-desktopBars))
	w.SetTitle(w.options.Title)
	ebiten.SetWindowSize(size.X, size.Y)
	w.warmUp(size)
	ebiten.SetWindowSizeLimits(max(1, w.options.MinSize.X), max(1, w.options.MinSize.Y), noLimit, noLimit)
	ebiten.SetWindowIcon(w.options.Icons)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if w.options.Maximized {
		ebiten.MaximizeWindow()
	}
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetRunnableOnUnfocused(true) // or the loss of focus would never be seen
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS) // or a key can wait for the next event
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

// Size is the size that the window has, or had last, when neither maximised nor in full screen.
func (w *Window) Size() image.Point { return w.options.Size }

// Maximized reports whether the window is maximised, or was when it closed.
func (w *Window) Maximized() bool { return w.options.Maximized }

// SystemIsDark reports whether the desktop prefers dark colours. On Linux it
// starts a process, so call it seldom.
func SystemIsDark() bool { return ebiten.SystemColorMode() == ebiten.ColorModeDark }

// guard runs work and reports whether it ended without a panic.
func (w *Window) guard(work func()) (finished bool) {
	if w.options.OnPanic != nil {
		defer func() {
			if cause := recover(); cause != nil {
				w.screen.forget()
				w.options.OnPanic(fmt.Errorf("%v\n%s", cause, debug.Stack()))
			}
		}()
	}
	work()
	return true
}
