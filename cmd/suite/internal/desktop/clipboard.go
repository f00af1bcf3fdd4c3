package desktop

import (
	"os"
	"runtime"
	"time"

	"github.com/atotto/clipboard"

	"parlour/game"
	"parlour/widget"
)

// clipboardPatience is how long the program that holds the clipboard's text may take to answer.
const clipboardPatience = 2 * time.Second

// systemClipboard reaches the clipboard in the background, since another program answers for it, and may hang.
// Use it only from the root's goroutine.
type systemClipboard struct {
	root   *widget.Root
	notify func(game.Message)
	// written is closed once the last Write has ended, so that a paste sees the copy before it.
	written chan struct{}
}

func newSystemClipboard(root *widget.Root, notify func(game.Message)) *systemClipboard {
	if runtime.GOOS == "darwin" && os.Getenv("LANG")+os.Getenv("LC_CTYPE") == "" {
		// An app that Finder starts has no locale, and pbcopy and pbpaste then use MacRoman.
		_ = os.Setenv("LC_CTYPE", "UTF-8") // the name is valid
	}
	c := &systemClipboard{root: root, notify: notify, written: make(chan struct{})}
	close(c.written)
	return c
}

// isMissing says so if there is no way to the clipboard. On Linux that takes a program that may not be installed.
func (c *systemClipboard) isMissing() bool {
	if clipboard.Unsupported {
		c.notify(game.Say("code.noClipboard"))
	}
	return clipboard.Unsupported
}

// Read gives nothing, since it would have to wait. The root calls ReadLater in its place.
func (*systemClipboard) Read() (string, bool) { return "", false }

// ReadLater gives use the clipboard's text, or says that it did not come in time.
func (c *systemClipboard) ReadLater(use func(text string)) {
	if c.isMissing() {
		return
	}
	deadline := c.root.After(clipboardPatience, func() { c.notify(game.Say("code.clipboardSilent")) })
	written := c.written
	go func() {
		waitBriefly(written)
		text, _ := clipboard.ReadAll() // an error means that it holds no text
		c.root.Post(func() {
			if deadline.Running() {
				deadline.Stop()
				use(text)
			}
		})
	}()
}

// Write sets the copying going. If that fails later, it says so.
func (c *systemClipboard) Write(text string) bool {
	if c.isMissing() {
		return false
	}
	earlier := c.written
	written := make(chan struct{})
	c.written = written
	go func() {
		defer close(written)
		waitBriefly(earlier)
		if err := clipboard.WriteAll(text); err != nil {
			c.root.Post(func() { c.notify(game.Say("code.noClipboard")) })
		}
	}()
	return true
}

func waitBriefly(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(clipboardPatience / 2):
	}
}
