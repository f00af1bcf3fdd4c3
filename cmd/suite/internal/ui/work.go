package ui

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/sitting"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// UsualPatience is a wait too short to be noticed.
const UsualPatience = 100 * time.Millisecond

// Work does something that may be slow on another goroutine, and then calls done on this one.
// If it takes over a moment, a dialog shows that it goes on. Cancelling that drops done.
func (c *Context) Work(work func() (done func())) {
	var dialog *widget.Dialog
	var job background.Job
	c.awaited++
	finished := job.Hurry(c.Root, c.Patience, func(context.Context) func() {
		done := work()
		return func() {
			c.awaited--
			if dialog == nil {
				done()
			} else if dialog.Root() != nil {
				dialog.Close()
				done()
			}
		}
	})
	if !finished {
		dialog = c.Ask(c.Text("dialog.working"), &busyBar{})
	}
}

// OpenGame opens a game and shows it, or gives onError the reason why not.
func (c *Context) OpenGame(open sitting.Opener, onError func(error)) {
	c.OpenGameWith(open, c.Navigator.ShowGame, onError)
}

// OpenGameWith is OpenGame for a caller that shows the game itself.
func (c *Context) OpenGameWith(open sitting.Opener, show func(*sitting.Game), onError func(error)) {
	c.Work(func() func() {
		ready, err := open()
		if err != nil {
			return func() { onError(err) }
		}
		return func() { show(ready()) }
	})
}

// CannotStart says why a game cannot be started.
func (c *Context) CannotStart(err error) { c.Tell("form.cannotStart", game.Explain(err)) }

// Await does slow work for a dialog in the background and then, if the dialog
// is still open, calls done. The dialog's button is disabled in the meantime.
func (c *Context) Await(button *widget.Button, work func() (done func())) {
	if button.Disabled {
		return
	}
	button.Disabled = true
	c.awaited++
	var job background.Job
	job.Start(c.Root, func(context.Context) func() {
		done := work()
		return func() {
			c.awaited--
			button.Disabled = false
			if button.Enabled() {
				done()
			}
		}
	})
}

// Awaiting reports whether anything that Work or Await started is still running.
func (c *Context) Awaiting() bool { return c.awaited > 0 }

// busyBar fills again and again, for work whose length is not known.
type busyBar struct {
	ProgressBar
}

func (b *busyBar) Draw(c paint.Canvas) {
	const round = 2 * time.Second
	b.Done = b.Progress(b.Now().Truncate(round), round)
	b.ProgressBar.Draw(c)
}
