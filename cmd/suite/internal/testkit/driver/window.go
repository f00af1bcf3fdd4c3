package driver

import (
	"parlour/cmd/suite/internal/locale"
	"parlour/game/scene"
)

// These methods stand in for the window and the system, which the app knows only as an interface.

// Sound notes a cue.
func (d *Driver) Sound(cue scene.Cue, _ float64) { d.Sounds = append(d.Sounds, cue) }

// Language is English, whatever the system's is.
func (*Driver) Language() locale.Language { return locale.English }

// Read returns what is on the clipboard.
func (d *Driver) Read() (string, bool) { return d.Clipboard, true }

// Write puts text on the clipboard.
func (d *Driver) Write(text string) bool {
	d.Clipboard = text
	return true
}

// Close notes that the app closed its window.
func (d *Driver) Close() { d.Closed = true }

// SetTitle notes the title.
func (d *Driver) SetTitle(title string) { d.Title = title }

// SetZoom scales the frames that follow.
func (d *Driver) SetZoom(zoom float64) { d.Zoom = zoom }

// ToggleFullScreen notes the change.
func (d *Driver) ToggleFullScreen() { d.FullScreen = !d.FullScreen }
