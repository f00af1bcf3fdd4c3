// Package app is the router: it knows which screen is shown, and takes the
// keys that work everywhere. It needs no display; package desktop puts it in a window.
package app

import (
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/screen/editor"
	"parlour/cmd/suite/internal/screen/settings"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

// Shell is the window that the app is shown in, and the desktop round it.
type Shell interface {
	widget.Clipboard
	ui.Speaker
	// Close closes the window.
	Close()
	// SetTitle changes the window's title.
	SetTitle(title string)
	// SetZoom scales all that is in the window.
	SetZoom(zoom float64)
	// ToggleFullScreen enters or leaves full screen.
	ToggleFullScreen()
	// Language is the one that the system prefers.
	Language() locale.Language
}

// App is the whole program behind the window. It is the screens' ui.Navigator.
type App struct {
	*ui.Context
	// OnOpenError, if set, is told why a code or a file cannot be opened. The window says so too.
	OnOpenError func(error)

	shell      Shell
	systemDark bool
	screen     ui.Screen      // or nil, between two screens
	atLauncher bool           // the screen is the launcher
	editor     *editor.Screen // the last one shown, which a trial returns to
	// dismissSignedOut takes away the notice that the last player must sign in.
	dismissSignedOut func()
}

// New returns an app with nothing open yet. It keeps its data in a folder or, if that is empty, in memory alone.
func New(shell Shell, folder string) *App {
	root := widget.NewRoot(&widget.Widget{})
	a := &App{shell: shell, dismissSignedOut: func() {}}
	a.Context = &ui.Context{Root: root, Navigator: a, Speaker: shell, Patience: ui.UsualPatience}
	root.OnKey = a.handleKey
	root.BeforeLayout = a.refresh
	root.Clipboard = shell

	data := store.Open(folder, func(warning game.Message) {
		root.Post(func() { a.Notify(warning) })
	})
	a.Sitting = sitting.New(ui.Loop{Root: root}, data, shell.Language)
	root.Post(a.noteSignedOut)
	return a
}

// noteSignedOut tells a player with a password that their games are not lost, only behind it.
func (a *App) noteSignedOut() {
	if last, signedOut := a.Sitting.Store.SignedOut(); signedOut && a.Sitting.Player().Guest() {
		a.dismissSignedOut = a.Root.Toast(a.Sentence(game.Say("players.signedOut").With("Name", last.Name)))
	}
}

// ApplySettings puts the player's settings into effect. Call it before the first screen is shown.
func (a *App) ApplySettings() {
	chosen := a.Sitting.Settings()
	switch {
	case chosen.Theme == store.ContrastTheme:
		a.Root.SetTheme(widget.HighContrast())
	case chosen.Theme == store.DarkTheme || chosen.Theme == store.SystemTheme && a.systemDark:
		a.Root.SetTheme(widget.Dark())
	default:
		a.Root.SetTheme(widget.Light())
	}
	zoom := chosen.Zoom
	if chosen.Young {
		zoom *= ui.YoungZoom
	}
	a.shell.SetZoom(zoom)
	a.Root.ReduceMotion = chosen.ReduceMotion
}

// SetSystemDark tells the app whether the desktop prefers dark colours.
func (a *App) SetSystemDark(dark bool) {
	a.systemDark = dark
	a.ApplySettings()
}

// Busy reports whether the screen or a dialog is waiting for work in the background.
func (a *App) Busy() bool { return a.Awaiting() || a.screen != nil && a.screen.Busy() }

// Quit closes the window.
func (a *App) Quit() { a.shell.Close() }

// Close ends whatever is running, and returns once all is on disk. Call it when the window has closed.
func (a *App) Close() {
	defer a.Sitting.Close()
	a.leaveScreen()
}

// handleKey takes the keys that work everywhere.
func (a *App) handleKey(e widget.KeyEvent) bool {
	withControl := e.Modifiers&^widget.Shift == widget.Control
	isPlus := e.Letter == '+' || e.Letter == '=' || e.Key == '='
	isHungarianPlus := e.Key == '3' && e.Modifiers&widget.Shift != 0
	switch {
	case e.Key == widget.KeyEscape:
		a.Quit()
	case e.Is(widget.KeyF11) && !e.Repeat:
		a.shell.ToggleFullScreen()
	case withControl && e.Letter == '-':
		settings.StepZoom(a.Context, -1)
	case withControl && (isPlus || isHungarianPlus):
		settings.StepZoom(a.Context, 1)
	default:
		return false
	}
	return true
}
