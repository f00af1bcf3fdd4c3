package main

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"parlour/widget"
)

func TestWindowStartPlayResizeAndEscape(t *testing.T) {
	p := newDesktop(t).open()
	p.keys("Return")
	p.eventually(
		"the first game opens",
		func() bool { return strings.HasPrefix(p.run("xdotool", "getwindowname", p.window), "Towers of Hanoi") },
	)
	p.keys("1 2")
	p.requireSaved("21111")
	p.click(170, 400)
	p.click(630, 400)
	p.requireSaved("23111")
	p.run("xdotool", "windowsize", p.window, "1200", "820")
	p.eventually(
		"the new corner is drawn",
		func() bool { return p.pixel(image.Pt(1197, 817)) == widget.Light().Background },
	)
	p.keys("F1")
	p.run("xdotool", "key", "Escape")
	p.requireExit()
}

func TestWindowLosesNothingHoweverItEnds(t *testing.T) {
	d := newDesktop(t)
	p := d.open("hanoi", "discs=3")
	p.keys("1 2")
	p.requireSaved("211")
	if err := p.process.Process.Kill(); err != nil || p.process.Wait() == nil {
		t.Fatal("it was not killed: ", err)
	}
	for _, ending := range []struct {
		keys, board string
		end         func(*parlour) error
	}{
		{"1 3", "231", func(p *parlour) error { return p.process.Process.Signal(syscall.SIGTERM) }},
		{"2 3", "331", func(p *parlour) error { return p.process.Process.Signal(os.Interrupt) }},
		{"1 2", "332", func(p *parlour) error { return p.command("xdotool", "key", "alt+F4").Run() }},
		{"ctrl+z ctrl+z ctrl+z", "211", func(p *parlour) error { return p.command("xdotool", "key", "Escape").Run() }},
	} {
		p := d.open("hanoi")
		p.keys(ending.keys)
		d.requireSaved(ending.board)
		if err := ending.end(p); err != nil {
			t.Fatal(err)
		}
		p.requireExit()
	}
}

func TestWindowOutlivesAScenesPanic(t *testing.T) {
	d := newDesktop(t)
	d.environment = append(d.environment, "PARLOUR_TEST_FAULT=1")
	p := d.open("hanoi", "discs=3")
	p.keys("1 2 1 3")
	p.requireSaved("231")
	p.eventually(
		"the launcher returns",
		func() bool { return p.run("xdotool", "getwindowname", p.window) == "Parlour\n" },
	)
	p.keys("Return Return 1 3") // closes the message, and starts afresh
	p.requireSaved("311")
	p.requireSaved("231")
	if log, err := os.ReadFile(filepath.Join(d.home, "crash.log")); !strings.Contains(string(log), "a planted fault") {
		t.Errorf("the log has %q: %v", log, err)
	}
}

func TestWindowShortcutsFollowTheLetterOnAHungarianKeyboard(t *testing.T) {
	d := newDesktop(t)
	d.run("xdotool", "key", "shift") // xdotool's keyboard takes on a layout only once it has been used
	d.run("setxkbmap", "hu")
	p := d.open("hanoi", "discs=3")
	p.keys("1 2 1 3")
	p.requireSaved("231")
	const placeOfY = "29"
	p.keys("ctrl+" + placeOfY)
	p.requireSaved("211")
}

func TestWindowTakesDeadKeysAndAltGr(t *testing.T) {
	d := newDesktop(t)
	d.environment = append(d.environment, "LC_ALL=C.UTF-8")
	d.run("xdotool", "key", "shift")
	d.run("setxkbmap", "us", "-variant", "intl")
	p := d.open("hangman", "word=éä")
	p.keys("dead_acute,e Return")
	p.requireSaved("É_")
	const placeOfQ = "24"
	p.keys("ISO_Level3_Shift+" + placeOfQ + " Return")
	p.requireSaved("ÉÄ")
}

func TestWindowOpensOnAWrongCode(t *testing.T) {
	p := newDesktop(t).open("pykkari", "width=8")
	p.run("xdotool", "key", "Escape")
	p.requireExit()
	if got := p.errors.String(); !strings.Contains(got, "width=8: must be odd") {
		t.Errorf("standard error has %q", got)
	}
}

func TestWithNoDisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems always have a display")
	}
	d := headless(t)
	for _, arguments := range [][]string{nil, {"hanoi"}} {
		command := d.command(os.Args[0], arguments...)
		output, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != 1 ||
			string(output) != "parlour: there is no display to open a window on\n" {
			t.Errorf("%v: status %d and %q", arguments, command.ProcessState.ExitCode(), output)
		}
	}
	help := d.run(os.Args[0], "--help")
	version := d.run(os.Args[0], "--version")
	if !strings.Contains(help, "hanoi slide") || !strings.HasPrefix(version, "Parlour ") {
		t.Errorf("help is %q and the version %q", help, version)
	}
}
