// Package app is Parlour's screens: the launcher, the play screen and their
// dialogs. It needs no display; package cli puts it in a window.
package app

import (
	"errors"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// Shell is the window that the app is shown in.
type Shell interface {
	Close()
	SetTitle(title string)
	SetZoom(zoom float64)
	ToggleFullScreen()
}

// screen fills the window.
type screen interface {
	widget.Element
	// enter is called once the screen is in the window, and leave before it goes.
	enter()
	leave()
}

// App is the whole program behind the window.
type App struct {
	// Root is the widget tree to show.
	Root *widget.Root
	// Shell must be set before the first screen is opened.
	Shell Shell
	// Sound plays a cue.
	Sound func(scene.Cue)
	// ThinkingTime is how long the computer's strongest play, a hint and par may take.
	ThinkingTime time.Duration

	words      *locale.Translator
	screen     screen
	lastPlayed game.ID
}

// New returns an app with nothing open yet.
func New() *App {
	a := &App{
		Root: widget.NewRoot(&widget.Widget{}), words: locale.For(locale.English),
		Sound: func(scene.Cue) {}, ThinkingTime: time.Second,
	}
	a.Root.OnKey = a.handleKey
	return a
}

func (a *App) text(id game.MessageID) string { return a.words.Text(id) }

// about returns the id of one of a game's own messages, such as its name.
func about(id game.ID, topic string) game.MessageID { return game.MessageID(string(id) + "." + topic) }

func (a *App) show(next screen, title string) {
	if a.screen != nil {
		a.screen.leave()
	}
	a.screen = next
	a.Root.SetContent(next)
	a.Shell.SetTitle(title)
	next.enter()
}

// OpenLauncher shows all the games.
func (a *App) OpenLauncher() { a.show(newLauncher(a), a.text("app.name")) }

// OpenCode starts the game that a code names. If the code is wrong, it shows
// the message beside the field to correct, and returns it too.
func (a *App) OpenCode(text string) error {
	code, err := game.ParseCode(text)
	if err == nil {
		err = a.begin(code, disk.ReadLevel, nil)
	}
	if err != nil && !a.correctInForm(code, err) {
		a.OpenLauncher()
		a.askForCode(text, err, disk.ReadLevel)
	}
	return err
}

// correctInForm opens a game with a wrong value in its new-game form, if the form has a field for it.
func (a *App) correctInForm(code game.Code, err error) bool {
	var wrong *game.OptionError
	if !errors.As(err, &wrong) || a.begin(game.Code{Game: code.Game}, nil, nil) != nil {
		return false
	}
	playing, _ := a.screen.(*playScreen)
	return playing.correct(code, wrong)
}

// begin starts a new game. With no seats given, the players sit as they usually do.
func (a *App) begin(code game.Code, files game.Files, seats *[2]game.Seat) error {
	play, err := catalog.Begin(code, files)
	if err != nil {
		return err
	}
	if seats != nil {
		play.Seats = *seats
	} else if play.Definition.Players() == 2 && play.Definition.Advise != nil {
		play.Seats[1] = game.Seat{Computer: true, Strength: game.Easy}
	}
	a.OpenGame(play)
	return nil
}

// OpenGame shows a game at its current place.
func (a *App) OpenGame(play *game.Playthrough) {
	a.lastPlayed = play.Definition.ID
	a.show(newPlayScreen(a, play), a.text(about(a.lastPlayed, "name"))+" – "+a.text("app.name"))
}

// Playing returns the game on screen, or nil.
func (a *App) Playing() *game.Playthrough {
	if playing, ok := a.screen.(*playScreen); ok {
		return playing.match.Play
	}
	return nil
}

// Busy reports whether the screen is waiting for work in the background.
func (a *App) Busy() bool {
	working, ok := a.screen.(interface{ busy() bool })
	return ok && working.busy()
}

// SetActive tells the app whether its window has the keyboard. Losing it pauses a running clock.
func (a *App) SetActive(active bool) {
	if playing, ok := a.screen.(*playScreen); ok && !active {
		playing.lookAway()
	}
}

// Quit closes the window.
func (a *App) Quit() { a.Shell.Close() }

// Close ends whatever is running. Call it once the window has closed.
func (a *App) Close() {
	if a.screen != nil {
		a.screen.leave()
		a.screen = nil
	}
}

// handleKey takes the keys that work everywhere.
func (a *App) handleKey(e widget.KeyEvent) bool {
	switch {
	case e.Key == widget.KeyEscape:
		a.Quit()
	case e.Is(widget.KeyF11) && !e.Repeat:
		a.Shell.ToggleFullScreen()
	default:
		return false
	}
	return true
}
