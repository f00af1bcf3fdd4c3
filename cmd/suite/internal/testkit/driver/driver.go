// Package driver works the app as a person would, with no display and on a
// clock of its own. The tests and the contact sheets both use it.
package driver

import (
	"image"
	"slices"
	"time"

	"parlour/cmd/suite/internal/app"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// Driver is an app in a pretend window.
type Driver struct {
	App  *app.App
	Root *widget.Root
	// Size is the window's size in pixels, and Scale the display's pixels to a logical one.
	Size  image.Point
	Scale float64

	// What the app has asked of its window.
	Closed, FullScreen bool
	Title              string
	Zoom               float64
	Sounds             []scene.Cue
	Clipboard          string
}

// New puts an app in a window of the usual size, with its data in a folder or, if that is empty, in memory alone.
func New(folder string) *Driver {
	d := &Driver{Size: image.Pt(1100, 760), Scale: 1, Zoom: 1}
	d.App = app.New(d, folder)
	d.App.Patience = time.Minute // so that a busy machine shows the same screens
	d.Root = d.App.Root
	d.App.ApplySettings()
	return d
}

// Store is the app's data folder.
func (d *Driver) Store() *store.Store { return d.App.Sitting.Store }

// Playing returns the game on screen, or nil.
func (d *Driver) Playing() *game.Playthrough {
	open := d.App.Sitting.Game()
	if open == nil {
		return nil
	}
	return open.Playthrough()
}

// OpenGame shows a game at its current place.
func (d *Driver) OpenGame(play *game.Playthrough) { d.App.ShowGame(d.App.Sitting.Open(play)) }

// OpenCode starts the game of a code as the command line does, and returns why it cannot.
func (d *Driver) OpenCode(text string) error { return d.errorOf(func() { d.App.OpenCode(text) }) }

// OpenFile opens a file as a drop does, accepts any preview of it, and returns why it cannot be opened.
func (d *Driver) OpenFile(path string) error {
	return d.errorOf(func() {
		d.App.OpenFiles(path)
		if slices.Contains(d.Texts(), d.App.Text("preview.add")) {
			d.Press(widget.KeyEnter)
		}
	})
}

// errorOf runs something that opens a game, and catches the error that the app would show.
func (d *Driver) errorOf(open func()) (err error) {
	d.App.OnOpenError = func(cause error) { err = cause }
	open()
	return err
}

// SetLanguage changes the language, as the settings do.
func (d *Driver) SetLanguage(language locale.Language) {
	d.App.Sitting.SetLanguage(language)
	d.App.Rebuild()
}

// Frame draws the window.
func (d *Driver) Frame() *paint.Frame { return d.Root.Render(d.Size.X, d.Size.Y, d.Scale*d.Zoom) }

// Wait lets pretend time pass, stopping for each timer. Background work takes none of it.
func (d *Driver) Wait(duration time.Duration) {
	end := d.Root.Now().Add(duration)
	for {
		d.Settle()
		next, waiting := d.Root.NextWake()
		if !waiting || !next.Before(end) {
			break
		}
		d.Root.Advance(next)
	}
	d.Root.Advance(end)
	d.Settle()
	d.Frame()
}

// Settle waits, in real time, for the work in the background to end. It panics if that takes over two minutes.
func (d *Driver) Settle() { playtest.Settle(d.Root, d.App.Busy) }
