// Package app is Parlour's screens: the launcher, the play screen and their
// dialogs. It needs no display; package cli puts it in a window.
package app

import (
	"time"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// Shell is the window that the app is shown in, and the desktop round it.
type Shell interface {
	widget.Clipboard
	Close()
	SetTitle(title string)
	SetZoom(zoom float64)
	ToggleFullScreen()
	// Sound plays a cue at a volume from 0 to 1.
	Sound(cue scene.Cue, volume float64)
	// Language is the one that the system prefers.
	Language() locale.Language
}

// screen fills the window.
type screen interface {
	widget.Element
	// enter is called once the screen is in the window, and leave before it goes.
	enter()
	leave()
	// reopen shows the screen anew, as after a change of language.
	reopen()
}

// App is the whole program behind the window.
type App struct {
	// Root is the widget tree to show.
	Root *widget.Root
	// ThinkingTime is how long the computer's strongest play, a hint and par may take.
	ThinkingTime time.Duration
	// Demonstrates shows how each game is played, the first time that a player opens it.
	Demonstrates bool

	shell      Shell
	systemDark bool
	store      *store.Store
	player     store.Player
	profile    *store.Profile
	words      *locale.Translator
	screen     screen
	awaited    int // the pieces of background work that dialogs are waiting for
	trial      trial
	// named holds the paths of the files that the player has named or opened, by their names in a code. Later games may read them again.
	named              map[string]string
	dismissGuestNotice func()
	// crashed holds the games whose saved positions are not to be opened unasked, since one may have caused a panic.
	crashed map[game.ID]bool
}

// New returns an app with nothing open yet. It keeps its data in a folder or, if that is empty, in memory alone.
func New(shell Shell, folder string) *App {
	a := &App{
		Root: widget.NewRoot(&widget.Widget{}), ThinkingTime: time.Second,
		shell: shell, named: map[string]string{}, crashed: map[game.ID]bool{}, dismissGuestNotice: func() {},
	}
	a.Root.OnKey, a.Root.Clipboard = a.handleKey, shell
	a.store = store.Open(folder, func(warning game.Message) { a.Root.Post(func() { a.Notify(warning) }) })
	a.player = a.store.LastPlayer()
	a.profile = a.store.Profile(a.player.Name)
	if last, signedOut := a.store.SignedOut(); signedOut { // or they would think their games lost
		a.Root.Post(func() {
			a.dismissGuestNotice = a.Root.Toast(a.words.Sentence(game.Say("players.signedOut").With("Name", last.Name)))
		})
	}
	return a
}

// Store is the app's data folder.
func (a *App) Store() *store.Store { return a.store }

// switchPlayer puts the game on screen away, and shows another player's launcher. It asks for no password.
func (a *App) switchPlayer(player store.Player) {
	a.leaveScreen()
	a.dismissGuestNotice()
	a.player, a.profile = player, a.store.Profile(player.Name)
	a.store.SetLastPlayer(player.Name)
	a.ApplySettings()
	a.OpenLauncher()
}

func (a *App) text(id game.MessageID) string { return a.words.Text(id) }

// Words speaks the language that the app is in.
func (a *App) Words() *locale.Translator { return a.words }

// messageOf returns the id of one of a game's own messages, such as its name.
func messageOf(id game.ID, topic string) game.MessageID {
	return game.MessageID(string(id) + "." + topic)
}

func (a *App) gameName(id game.ID) string { return a.text(messageOf(id, "name")) }

// Notify shows a short notice over whatever is on screen.
func (a *App) Notify(notice game.Message) { a.Root.Toast(a.words.Sentence(notice)) }

func (a *App) show(next screen, title string) {
	a.leaveScreen()
	a.screen = next
	a.Root.SetContent(next)
	a.shell.SetTitle(title)
	next.enter()
}

func (a *App) leaveScreen() {
	if left := a.screen; left != nil {
		a.screen = nil
		left.leave()
	}
}

// OpenLauncher shows all the games.
func (a *App) OpenLauncher() {
	a.leaveScreen() // first, so that the cards know of the game that is left
	a.show(newLauncher(a), a.text("app.name"))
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
	return a.awaited > 0 || ok && working.busy()
}

// SetActive tells the app whether its window has the keyboard. Losing it pauses a running clock.
func (a *App) SetActive(active bool) {
	if watched, ok := a.screen.(interface{ lookAway() }); ok && !active {
		watched.lookAway()
	}
}

// Quit closes the window.
func (a *App) Quit() { a.shell.Close() }

// Close ends whatever is running, and returns once all is on disk. Call it when the window has closed.
func (a *App) Close() {
	defer a.store.Close()
	a.leaveScreen()
}

// handleKey takes the keys that work everywhere.
func (a *App) handleKey(e widget.KeyEvent) bool {
	withControl := e.Modifiers&^widget.Shift == widget.Control
	switch {
	case e.Key == widget.KeyEscape:
		a.Quit()
	case e.Is(widget.KeyF11) && !e.Repeat:
		a.shell.ToggleFullScreen()
	case withControl && e.Letter == '-':
		a.stepZoom(-1)
	case withControl && (e.Letter == '+' || e.Letter == '=' || e.Key == '='),
		e.Key == '3' && e.Modifiers == widget.Control|widget.Shift: // a Hungarian keyboard has its plus there
		a.stepZoom(1)
	default:
		return false
	}
	return true
}
