package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/widget"
	"parlour/widget/paint"
)

// TestMain lets the test binary stand in for the program, which saves building that too.
func TestMain(m *testing.M) {
	if os.Getenv("PARLOUR_TEST_MAIN") != "" {
		main()
	}
	os.Exit(m.Run())
}

// desktop is an Xvfb with a window manager, and a data folder.
type desktop struct {
	*testing.T
	environment []string
	home        string
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	for _, program := range []string{"Xvfb", "xdotool", "openbox", "xwd", "setxkbmap"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
	t.Parallel()
	d := headless(t)
	xvfb := d.command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24")
	output, _ := xvfb.StdoutPipe()
	d.background(xvfb)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	d.environment = append(d.environment, "DISPLAY=:"+strings.TrimSpace(number))
	d.background(d.command("openbox"))
	d.eventually("the window manager starts", func() bool { return d.command("xdotool", "get_num_desktops").Run() == nil })
	return d
}

func headless(t *testing.T) *desktop {
	home := t.TempDir()
	return &desktop{t, append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "LANG=C", "LC_ALL=C", "LANGUAGE=",
		"HOME="+home, "XDG_CONFIG_HOME="+home, "PARLOUR_HOME="+home, "PARLOUR_TEST_MAIN=1"), home}
}

func (d *desktop) command(name string, arguments ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	d.Cleanup(cancel)
	command := exec.CommandContext(ctx, name, arguments...)
	command.Env = d.environment
	return command
}

func (d *desktop) background(command *exec.Cmd) {
	if err := command.Start(); err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = command.Wait()
	})
}

func (d *desktop) run(name string, arguments ...string) string {
	d.Helper()
	output, err := d.command(name, arguments...).Output()
	if err != nil {
		d.Fatalf("%s %v: %v", name, arguments, err)
	}
	return string(output)
}

func (d *desktop) eventually(what string, happened func() bool) {
	d.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatal("waited in vain until " + what)
		}
	}
}

// parlour is the program in its window.
type parlour struct {
	*desktop
	process *exec.Cmd
	errors  bytes.Buffer
	window  string
}

func (d *desktop) open(arguments ...string) *parlour {
	p := &parlour{desktop: d, process: d.command(os.Args[0], arguments...)}
	p.process.Stderr = &p.errors
	d.background(p.process)
	p.window = strings.TrimSpace(d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Parlour"))
	d.run("xdotool", "windowactivate", "--sync", p.window)
	d.eventually("it draws", func() bool { return p.pixel(image.Pt(2, 2)) != paint.Black })
	return p
}

// pixel reads the window through xwd, whose header gives its own length, the row length and the colour count.
func (p *parlour) pixel(at image.Point) paint.Color {
	dump := []byte(p.run("xwd", "-silent", "-id", p.window))
	field := func(index int) int { return int(binary.BigEndian.Uint32(dump[4*index:])) }
	if at.X >= field(4) || at.Y >= field(5) {
		return paint.Black
	}
	pixel := dump[field(0)+12*field(19)+at.Y*field(12)+at.X*field(11)/8:]
	return paint.Color(pixel[2])<<16 | paint.Color(pixel[1])<<8 | paint.Color(pixel[0])
}

func (p *parlour) keys(names string) {
	p.run("xdotool", append([]string{"key", "--delay", "150"}, strings.Fields(names)...)...)
}

func (p *parlour) click(x, y int) {
	p.run("xdotool", "mousemove", "--window", p.window, strconv.Itoa(x), strconv.Itoa(y), "sleep", "0.2", "click", "1", "sleep", "0.2")
}

// requireSaved waits until an autosave holds a board.
func (d *desktop) requireSaved(board string) {
	d.Helper()
	d.eventually("a save has the board "+board, func() bool { return strings.Contains(d.savedBoards(), `"board":"`+board+`"`) })
}

func (d *desktop) savedBoards() string {
	var commands strings.Builder
	_ = filepath.WalkDir(d.home, func(path string, _ os.DirEntry, _ error) error {
		if strings.HasSuffix(path, ".parlour") {
			commands.WriteString("load " + path + "\nshow\n")
		}
		return nil
	})
	engine := d.command(os.Args[0], "engine")
	engine.Stdin = strings.NewReader(commands.String())
	output, _ := engine.Output()
	return string(output)
}

func (p *parlour) requireExit() {
	p.Helper()
	if err := p.process.Wait(); err != nil {
		p.Fatalf("%v: %s", err, &p.errors)
	}
}

func TestWindowStartPlayResizeAndEscape(t *testing.T) {
	p := newDesktop(t).open()
	p.keys("Return")
	p.eventually("the first game opens", func() bool { return strings.HasPrefix(p.run("xdotool", "getwindowname", p.window), "Towers of Hanoi") })
	p.keys("1 2")
	p.requireSaved("21111")
	p.click(170, 400)
	p.click(630, 400)
	p.requireSaved("23111")
	p.run("xdotool", "windowsize", p.window, "1200", "820")
	p.eventually("the new corner is drawn", func() bool { return p.pixel(image.Pt(1197, 817)) == widget.Light().Background })
	p.keys("F1 Escape")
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
	p.keys("dead_acute e Return")
	p.requireSaved("É_")
	const placeOfQ = "24"
	p.keys("ISO_Level3_Shift+" + placeOfQ + " Return")
	p.requireSaved("ÉÄ")
}

func TestWindowOpensOnAWrongCode(t *testing.T) {
	p := newDesktop(t).open("pykkari", "width=8")
	p.keys("Escape")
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
		if command.ProcessState.ExitCode() != 1 || string(output) != "parlour: there is no display to open a window on\n" {
			t.Errorf("%v: status %d and %q", arguments, command.ProcessState.ExitCode(), output)
		}
	}
	if help, version := d.run(os.Args[0], "--help"), d.run(os.Args[0], "--version"); !strings.Contains(help, "hanoi slide") || !strings.HasPrefix(version, "Parlour ") {
		t.Errorf("help is %q and the version %q", help, version)
	}
}
