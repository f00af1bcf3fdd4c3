package cli

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"parlour/cmd/suite/internal/app"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/sound"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget/window"
)

var usualSize, leastSize = image.Pt(1100, 760), image.Pt(550, 340)

// hurry gives the start both cores: the messages are read while the display is opened, and the collector keeps back for a moment.
func hurry() {
	go func() { locale.For(systemLanguage()) }()
	usual := debug.SetGCPercent(800)
	time.AfterFunc(time.Second/2, func() { debug.SetGCPercent(usual) })
}

func (p *Program) runWindow(arguments []string) error {
	hurry()
	folder := ""
	if window.HasDisplay() {
		folder = store.DefaultFolder()
	}
	shell := &desktop{speaker: sound.NewSpeaker()}
	a := app.New(shell, folder)
	defer a.Close()
	var fatal error
	options := windowOptions(a)
	options.OnPanic = func(cause error) {
		if !a.Recover(cause) {
			fatal = cause
			a.Quit()
		}
	}
	shell.Window = window.New(a.Root, options)
	shell.onNoClipboard = func() { a.Notify(game.Say("code.noClipboard")) }
	a.Demonstrates = true
	a.ApplySettings()
	if folder == "" {
		a.Notify(game.Say("store.notSaving").WithMessage("Cause", game.Say("store.noFolder")))
	}
	followSystemTheme(a)
	quitOnSignal(a)
	p.openFirstScreen(a, arguments, options.OnPanic)

	err := shell.Run()
	if errors.Is(err, window.ErrNoDisplay) {
		return game.Say("cli.noDisplay")
	}
	a.Store().SetWindow(store.Window{Width: shell.Size().X, Height: shell.Size().Y})
	return errors.Join(err, fatal)
}

func windowOptions(a *app.App) window.Options {
	options := window.Options{Title: "Parlour", Class: "parlour", Size: usualSize, MinSize: leastSize}
	if kept := a.Store().Window(); kept.Width >= leastSize.X && kept.Height >= leastSize.Y {
		options.Size = image.Pt(kept.Width, kept.Height)
	}
	for _, side := range []int{16, 32, 48, 128} {
		options.Icons = append(options.Icons, app.Logo.Image(side, side))
	}
	options.OnActive = func(active bool) {
		if a.SetActive(active); active {
			followSystemTheme(a)
		}
	}
	options.OnDrop = func(paths []string) {
		for _, path := range paths {
			if a.OpenFile(path) != nil {
				return // the next file would take the message away
			}
		}
	}
	return options
}

// followSystemTheme asks in the background, since asking may start a process.
func followSystemTheme(a *app.App) {
	go func() {
		dark := window.SystemIsDark()
		a.Root.Post(func() { a.SetSystemDark(dark) })
	}()
}

// quitOnSignal makes the signals that end a program act as Esc does. A second one ends it at once.
func quitOnSignal(a *app.App) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		a.Root.Post(a.Quit)
		a.Store().Flush() // even if the window is stuck
		signal.Stop(signals)
	}()
}

func (p *Program) openFirstScreen(a *app.App, arguments []string, onPanic func(error)) {
	defer func() {
		if cause := recover(); cause != nil {
			onPanic(fmt.Errorf("%v\n%s", cause, debug.Stack()))
		}
	}()
	var err error
	switch {
	case len(arguments) == 0:
		a.OpenLauncher()
	case len(arguments) == 1 && namesFile(arguments[0]):
		err = a.OpenFile(arguments[0])
	default:
		err = a.OpenCode(joinCode(arguments))
	}
	if err != nil {
		p.complain(err)
	}
}

// namesFile tells a file's path from a code, in which a full stop can only follow a key.
func namesFile(argument string) bool {
	_, err := os.Stat(argument)
	return filepath.Ext(argument) != "" && (err == nil || !strings.Contains(argument, "="))
}
