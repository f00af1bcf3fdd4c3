package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

const (
	screenWidth  = 1280
	screenHeight = 900
)

// The X key codes of the keys that are timed.
const (
	keyLeft  = 113
	keyRight = 114
)

// display is an Xvfb of our own, with a window manager, and a connection that hears of every repaint.
type display struct {
	servers  []*exec.Cmd
	x        *xgb.Conn
	root     xproto.Window
	repaints chan time.Time
}

func openDisplay() *display {
	xgb.Logger.SetOutput(io.Discard) // it reports the missing authority file, and the server's end
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nocursor")
	number := must(xvfb.StdoutPipe())
	check(xvfb.Start())
	name := ":" + strings.TrimSpace(must(bufio.NewReader(number).ReadString('\n')))
	check(os.Setenv("DISPLAY", name))
	d := &display{x: must(xgb.NewConnDisplay(name)), repaints: make(chan time.Time, 1<<16)}
	d.root = xproto.Setup(d.x).DefaultScreen(d.x).Root
	manager := exec.Command("openbox")
	check(manager.Start())
	d.servers = []*exec.Cmd{manager, xvfb}
	check(xtest.Init(d.x))
	check(damage.Init(d.x))
	must(damage.QueryVersion(d.x, 1, 1).Reply())
	watch := must(damage.NewDamageId(d.x))
	check(damage.CreateChecked(d.x, watch, xproto.Drawable(d.root), damage.ReportLevelRawRectangles).Check())
	go d.listen()
	time.Sleep(time.Second)
	return d
}

func (d *display) close() {
	for _, server := range d.servers {
		stop(server)
	}
}

// listen notes the time of each repaint, until the display closes.
func (d *display) listen() {
	for {
		event, err := d.x.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		_, isRepaint := event.(damage.NotifyEvent)
		if isRepaint {
			select {
			case d.repaints <- time.Now():
			default:
			}
		}
	}
}

// drain returns the times of the repaints since the last call.
func (d *display) drain() []time.Time {
	times := make([]time.Time, len(d.repaints))
	for i := range times {
		times[i] = <-d.repaints
	}
	return times
}

func (d *display) pixels(x, y int16, width, height uint16) []byte {
	const colorBits = 0xFFFFFF
	request := xproto.GetImage(d.x, xproto.ImageFormatZPixmap, xproto.Drawable(d.root), x, y, width, height, colorBits)
	return must(request.Reply()).Data
}

// differs returns a test of whether look sees something else than it does now.
func (*display) differs(look func() []byte) func() bool {
	before := look()
	return func() bool { return !bytes.Equal(before, look()) }
}

// until acts, and returns how long it took until the repaint after which the screen passes a test.
func (d *display) until(passes func() bool, act func()) time.Duration {
	d.drain()
	start := time.Now()
	act()
	timeout := time.After(30 * time.Second)
	for {
		select {
		case when := <-d.repaints:
			// The test sees all repaints so far, so it dates from the last of them.
			earlier := d.drain()
			if len(earlier) > 0 {
				when = earlier[len(earlier)-1]
			}
			if passes() {
				return when.Sub(start)
			}
		case <-timeout:
			panic("nothing changed on the screen")
		}
	}
}

func (d *display) whole() []byte { return d.pixels(0, 0, screenWidth, screenHeight) }

// middle is black until a program has drawn in a centred window.
func (d *display) middle() []byte { return d.pixels(screenWidth/2-20, screenHeight/2, 40, 1) }

func (d *display) key(kind byte, code byte) {
	check(xtest.FakeInputChecked(d.x, kind, code, 0, d.root, 0, 0, 0).Check())
}

// xdotool does what is not timed.
func xdotool(arguments ...string) { check(exec.Command("xdotool", arguments...).Run()) }
