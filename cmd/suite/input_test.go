package main

import (
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/widget"
)

// whileStopped sends input to a program that cannot run, so that all of it falls into one frame.
func (p *parlour) whileStopped(arguments ...string) {
	p.Helper()
	p.signal(syscall.SIGSTOP)
	p.run("xdotool", arguments...)
	p.signal(syscall.SIGCONT)
}

func (p *parlour) signal(signal os.Signal) {
	p.Helper()
	if err := p.process.Process.Signal(signal); err != nil {
		p.Fatal(err)
	}
}

// requireOnly quits, and checks that the one saved game has a board.
func (p *parlour) requireOnly(board string) {
	p.Helper()
	p.run("xdotool", "key", "Escape")
	p.requireExit()
	saved := p.savedBoards()
	if strings.Count(saved, `"board"`) != 1 || !strings.Contains(saved, `"board":"`+board+`"`) {
		p.Fatalf("want only %s, got %s", board, saved)
	}
}

func TestWindowKeepsTheOrderOfDigitsInOneFrame(t *testing.T) {
	p := newDesktop(t).open("hanoi", "discs=4")
	p.keys("1 3")
	p.whileStopped("type", "1232")
	p.requireSaved("2211")
}

func TestWindowKeepsUpWithQuickTyping(t *testing.T) {
	p := newDesktop(t).open("hanoi", "discs=4")
	p.run("xdotool", "type", "--delay", "5", "131232132123131232312132131232")
	p.requireSaved("2222")
}

func TestWindowPlaysNoKeysOfUnknownOrder(t *testing.T) {
	p := newDesktop(t).open("hanoi", "discs=3")
	p.keys("1 3 1")
	p.whileStopped("key", "Left", "Right", "Right", "Return")
	time.Sleep(time.Second)
	p.requireOnly("311")
}

func TestWindowPlaysNoClickOfUnknownPlace(t *testing.T) {
	p := newDesktop(t).open("hanoi", "discs=3")
	p.keys("1 3 1")
	p.whileStopped("mousemove", "--window", p.window, "170", "400", "click", "1",
		"mousemove", "--window", p.window, "400", "400")
	time.Sleep(time.Second)
	p.requireOnly("311")
}

func TestWindowTakesTheKeypadAsArrowsWithoutNumLock(t *testing.T) {
	p := newDesktop(t).open("slide", "board=1,2,3/4,0,5/7,8,6")
	const keypadLeft = "83"
	p.keys(keypadLeft)
	p.requireSaved("1,2,3/4,5,0/7,8,6")
}

func TestWindowCancelsADragOnARightClick(t *testing.T) {
	p := newDesktop(t).open("hanoi", "discs=3")
	p.keys("1 3")
	p.do("mousemove", "--window", p.window, "170", "400")
	p.do("mousedown", "1")
	p.do("mousemove", "--window", p.window, "400", "400")
	p.do("click", "3")
	p.run("xdotool", "mouseup", "1")
	time.Sleep(time.Second)
	p.requireOnly("311")
}

func TestWindowShowsNoHoverUnderAnotherWindow(t *testing.T) {
	p := newDesktop(t).open()
	edgeOfCard := image.Pt(100, 335)
	plain := p.pixel(edgeOfCard)
	p.eventually("the card lights up", func() bool {
		// The pointer keeps moving, as a hand would: one move may come before the window has the focus.
		p.run("xdotool", "mousemove", "--window", p.window, "101", "250")
		p.run("xdotool", "mousemove", "--window", p.window, "100", "250")
		return p.pixel(edgeOfCard) != plain
	})
	p.background(p.command("xeyes", "-geometry", "50x50+0+0"))
	other := strings.TrimSpace(p.run("xdotool", "search", "--sync", "--name", "xeyes"))
	p.run("xdotool", "windowfocus", "--sync", other)
	p.eventually("the light goes out", func() bool { return p.pixel(edgeOfCard) == plain })
}

func TestWindowQuitsOnExitAfterHangmanHasEnded(t *testing.T) {
	p := newDesktop(t).open("hangman", "a")
	p.keys("a Return")
	p.requireSaved("A")
	time.Sleep(2 * time.Second) // the banner takes the focus
	p.keys("e x i t")
	p.run("xdotool", "key", "Return")
	p.requireExit()
}

func TestWindowOutlivesAClipboardThatDoesNotAnswer(t *testing.T) {
	d := newDesktop(t)
	if _, err := exec.LookPath("xclip"); err != nil {
		t.Fatal(err)
	}
	owner := d.command("xclip", "-selection", "clipboard", "-quiet")
	owner.Stdin = strings.NewReader("hanoi discs=3")
	owner.Stderr = io.Discard
	d.background(owner)
	d.eventually("the clipboard is set", func() bool {
		text, _ := d.command("xclip", "-selection", "clipboard", "-out").Output()
		return len(text) > 0
	})
	p := d.open()
	_ = owner.Process.Signal(syscall.SIGSTOP)
	defer func() { _ = owner.Process.Signal(syscall.SIGCONT) }()
	p.keys("ctrl+v") // the notice is the answer
	p.run("xdotool", "key", "Escape")
	p.requireExit()
}

func TestWindowOfAnyWidth(t *testing.T) {
	p := newDesktop(t).open()
	p.run("xdotool", "windowsize", "--sync", p.window, "20000", "400")
	time.Sleep(2 * time.Second)
	p.run("xdotool", "windowsize", "--sync", p.window, "1000", "700")
	p.run("xdotool", "windowmove", "--sync", p.window, "0", "30")
	p.eventually("it is drawn", func() bool { return p.pixel(image.Pt(997, 697)) == widget.Light().Background })
	p.run("xdotool", "key", "Escape")
	p.requireExit()
	if _, err := os.Stat(filepath.Join(p.home, "crash.log")); err == nil {
		t.Error("it ran into a fault")
	}
}

func TestWindowComesBackMaximised(t *testing.T) {
	d := newDesktop(t)
	isWide := func(p *parlour) func() bool {
		return func() bool {
			return strings.Contains(p.run("xdotool", "getwindowgeometry", p.window), "Geometry: 1280x")
		}
	}
	p := d.open()
	p.run("xdotool", "mousemove", "--window", p.window, "--", "500", "-10", "click", "--repeat", "2", "1")
	p.eventually("it is maximised", isWide(p))
	p.run("xdotool", "key", "Escape")
	p.requireExit()
	kept, _ := os.ReadFile(filepath.Join(d.home, "window.json"))
	if !strings.Contains(string(kept), `"width": 1100`) {
		t.Errorf("the size to go back to is lost: %s", kept)
	}
	p = d.open()
	p.eventually("it is maximised again", isWide(p))
}
