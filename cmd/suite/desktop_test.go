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
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/game/hanoi"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// TestMain lets the test binary stand in for the program, which saves building that too.
func TestMain(m *testing.M) {
	if os.Getenv("PARLOUR_TEST_MAIN") != "" {
		if os.Getenv("PARLOUR_TEST_FAULT") != "" {
			sound := hanoi.Game.NewScene
			hanoi.Game.NewScene = func(host scene.Host) scene.Scene { return faultyScene{sound(host)} }
		}
		main()
	}
	os.Exit(m.Run())
}

// faultyScene panics on one position.
type faultyScene struct{ scene.Scene }

func (s faultyScene) Show(view scene.View) {
	if view.State.Board() == "231" {
		panic("a planted fault")
	}
	s.Scene.Show(view)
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
	d.eventually(
		"the window manager starts",
		func() bool { return d.command("xdotool", "get_num_desktops").Run() == nil },
	)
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
	dump := []byte(p.dump())
	field := func(index int) int { return int(binary.BigEndian.Uint32(dump[4*index:])) }
	if at.X >= field(4) || at.Y >= field(5) {
		return paint.Black
	}
	pixel := dump[field(0)+12*field(19)+at.Y*field(12)+at.X*field(11)/8:]
	return paint.Color(pixel[2])<<16 | paint.Color(pixel[1])<<8 | paint.Color(pixel[0])
}

// do runs xdotool and waits for the picture to answer, so that a busy machine never sees two actions as one.
func (p *parlour) do(arguments ...string) {
	p.Helper()
	before := ""
	p.eventually("the picture rests", func() bool {
		last := before
		before = p.dump()
		return before == last
	})
	p.run("xdotool", arguments...)
	p.eventually("the picture answers "+strings.Join(arguments, " "), func() bool { return p.dump() != before })
}

func (p *parlour) dump() string { return p.run("xwd", "-silent", "-id", p.window) }

func (p *parlour) keys(names string) {
	p.Helper()
	for name := range strings.FieldsSeq(names) {
		p.do(append([]string{"key", "--delay", "100"}, strings.Split(name, ",")...)...)
	}
}

func (p *parlour) click(x, y int) {
	p.Helper()
	p.do("mousemove", "--window", p.window, strconv.Itoa(x), strconv.Itoa(y))
	p.do("click", "1")
}

// requireSaved waits until an autosave holds a board.
func (d *desktop) requireSaved(board string) {
	d.Helper()
	d.eventually(
		"a save has the board "+board,
		func() bool { return strings.Contains(d.savedBoards(), `"board":"`+board+`"`) },
	)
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
