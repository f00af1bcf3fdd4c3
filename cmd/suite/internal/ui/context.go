// Package ui holds what all screens share: the Context that they work in, the
// Navigator that takes them to one another, and the pieces that several draw.
package ui

import (
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// Speaker is the desktop's sound.
type Speaker interface {
	// Sound plays a cue at a volume from 0 to 1.
	Sound(cue scene.Cue, volume float64)
}

// Context is all that a screen may use of the program round it.
type Context struct {
	// Root is the window's widget tree.
	Root *widget.Root
	// Sitting is the player and their open game.
	Sitting *sitting.Sitting
	// Navigator shows the other screens.
	Navigator Navigator
	// Speaker plays the cues.
	Speaker Speaker
	// Patience is how long the window may wait for Work before it goes on without it.
	Patience time.Duration
	// Introduces shows a new player round: each game's demonstration, and what Esc does.
	Introduces bool

	dropTaker dropTaker
	awaited   int // the pieces of background work that dialogs are waiting for
}

// Words speaks the player's language.
func (c *Context) Words() wording.Words { return c.Sitting.Words() }

// Text returns a message that has no blanks.
func (c *Context) Text(id game.MessageID) string { return c.Words().Text(id) }

// Say returns a message's text.
func (c *Context) Say(message game.Message) string { return c.Words().Say(message) }

// Sentence returns a message's text as a sentence of its own.
func (c *Context) Sentence(message game.Message) string { return c.Words().Sentence(message) }

// Notify shows a short notice over whatever is on screen.
func (c *Context) Notify(notice game.Message) { c.Root.Toast(c.Sentence(notice)) }

// Sound plays a cue at the player's volume.
func (c *Context) Sound(cue scene.Cue) {
	settings := c.Sitting.Settings()
	if !settings.Muted {
		c.Speaker.Sound(cue, settings.Volume)
	}
}

// CopyText puts text on the clipboard, and shows a notice if that worked.
func (c *Context) CopyText(text string, notice game.MessageID) {
	if c.Root.Clipboard.Write(text) {
		c.Notify(game.Say(notice))
	}
}

// Paste gives use the text on the clipboard, unless the player has gone elsewhere by the time that it comes.
func (c *Context) Paste(use func(text string)) {
	front := func() widget.Element {
		layers := c.Root.Children()
		return layers[len(layers)-1]
	}
	asker := front()
	c.Root.Paste(func(text string) {
		if front() == asker {
			use(text)
		}
	})
}

// ChangeSettings changes the player's settings, and puts them into effect.
func (c *Context) ChangeSettings(change func(*store.Settings)) {
	c.Sitting.Profile().ChangeSettings(change)
	c.Navigator.ApplySettings()
	focused := c.Root.FocusedElement()
	if focused != nil {
		focused.Base().Reveal() // a new size may have pushed it out of view
	}
}

// Loop is a window's root as the goroutine and the clock that a sitting runs on.
type Loop struct {
	*widget.Root
}

// After makes a call once, after a delay.
func (l Loop) After(delay time.Duration, call func()) background.Timer {
	return l.Root.After(delay, call)
}
