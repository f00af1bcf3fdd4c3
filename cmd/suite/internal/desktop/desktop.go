// Package desktop puts the app in a real window, and connects it to the
// system: the clipboard, the sound, the theme, dropped files and signals.
package desktop

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"syscall"
	"time"

	"parlour/cmd/suite/internal/app"
	"parlour/cmd/suite/internal/desktop/sound"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget/window"
)

var (
	usualSize = image.Pt(1100, 760)
	leastSize = image.Pt(550, 340)
	iconSides = []int{16, 32, 48, 128}
)

// stuckAfter is how long a window may take to close after a signal.
const stuckAfter = 2 * time.Second

// Start says what the window opens on. The zero Start is the launcher.
type Start struct {
	// File is the path of a saved game, a level or a word list.
	File string
	// Code is the code of a game.
	Code string
	// OnError is told if that cannot be opened, or if the last changes cannot be saved.
	OnError func(error)
}

// program is the app in its window.
type program struct {
	*app.App
	shell   *shell
	closing atomic.Bool // the window has closed
	fatal   error       // the panic that the app could not recover from
}

// Run opens the window, and returns when it has closed and all is saved.
func Run(start Start) error {
	hurry()
	leaveRootFolder(start)
	folder := ""
	if window.HasDisplay() {
		folder = store.DefaultFolder()
	}
	p := newProgram(folder)
	defer p.closeAndReport(start.OnError)
	if folder == "" {
		p.Notify(game.Say("store.notSaving").WithMessage("Cause", game.Say("store.noFolder")))
	}
	p.followSystemTheme()
	p.quitOnSignal()
	p.openFirstScreen(start)

	err := p.shell.Run()
	p.closing.Store(true)
	if errors.Is(err, window.ErrNoDisplay) {
		return game.Say("cli.noDisplay")
	}
	size := p.shell.Size()
	p.Sitting.Store.SetWindow(store.Window{Width: size.X, Height: size.Y, Maximized: p.shell.Maximized()})
	return errors.Join(err, p.fatal)
}

// closeAndReport saves, and says what could not be saved. The window has gone, so the next start says it too.
func (p *program) closeAndReport(report func(error)) {
	p.Close()
	if err := p.Sitting.Store.Unsaved(); err != nil {
		report(err)
	}
}

// leaveRootFolder makes relative paths start at the home folder in an app that Finder has started at "/".
func leaveRootFolder(start Start) {
	folder, _ := os.Getwd() // if it is not known, it is left alone
	home, err := os.UserHomeDir()
	if runtime.GOOS == "darwin" && folder == "/" && err == nil && start.File+start.Code == "" {
		_ = os.Chdir(home) // paths then start at "/", as before
	}
}

// hurry shortens the start: the messages are read while the display is opened, and the collector waits a moment.
func hurry() {
	const relaxedCollection = 800 // percent
	go func() { locale.For(locale.System()) }()
	usual := debug.SetGCPercent(relaxedCollection)
	time.AfterFunc(time.Second/2, func() { debug.SetGCPercent(usual) })
}

func newProgram(folder string) *program {
	p := &program{shell: &shell{speaker: sound.NewSpeaker()}}
	p.App = app.New(p.shell, folder)
	p.Introduces = true
	p.shell.Window = window.New(p.Root, p.windowOptions())
	p.shell.systemClipboard = newSystemClipboard(p.Root, p.Notify)
	p.ApplySettings()
	return p
}

func (p *program) windowOptions() window.Options {
	options := window.Options{
		Title:       "Parlour",
		Class:       "parlour",
		Size:        usualSize,
		MinSize:     leastSize,
		OnActive:    p.setActive,
		OnDrop:      func(paths []string) { p.OpenFiles(paths...) },
		OnInputLost: p.sayInputWasLost,
		OnPanic:     p.survive,
	}
	kept := p.Sitting.Store.Window()
	options.Maximized = kept.Maximized
	if kept.Width >= leastSize.X && kept.Height >= leastSize.Y {
		options.Size = image.Pt(kept.Width, kept.Height)
	}
	for _, side := range iconSides {
		options.Icons = append(options.Icons, ui.Logo.Image(side, side))
	}
	return options
}

func (p *program) setActive(active bool) {
	if active {
		p.followSystemTheme()
	} else {
		p.LookAway()
	}
}

func (p *program) sayInputWasLost() {
	p.Notify(game.Say("app.tooFast"))
	p.Sound(scene.RefusalCue)
}

// survive goes back to the launcher after a panic, or quits if that cannot be done.
func (p *program) survive(cause error) {
	if !p.Recover(cause) {
		p.fatal = cause
		p.Quit()
	}
}

// followSystemTheme asks in the background, since asking may start a process.
func (p *program) followSystemTheme() {
	go func() {
		dark := window.SystemIsDark()
		p.Root.Post(func() { p.SetSystemDark(dark) })
	}()
}

// quitOnSignal makes the signals that end a program act as Esc does. If the window is stuck,
// it saves and ends all the same. A second signal ends it at once.
func (p *program) quitOnSignal() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		p.Root.Post(p.Quit)
		signal.Stop(signals)
		time.Sleep(stuckAfter)
		if !p.closing.Load() {
			p.Sitting.Store.Close()
			os.Exit(1)
		}
	}()
}

func (p *program) openFirstScreen(start Start) {
	defer func() {
		cause := recover()
		if cause != nil {
			p.survive(fmt.Errorf("%v\n%s", cause, debug.Stack()))
		}
	}()
	p.OnOpenError = start.OnError
	switch {
	case start.File != "":
		p.OpenFiles(start.File)
	case start.Code != "":
		p.OpenCode(start.Code)
	default:
		p.ShowLauncher()
	}
}
