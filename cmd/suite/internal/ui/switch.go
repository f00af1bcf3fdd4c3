package ui

import (
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
)

// KeptSwitch returns a toggle for a game's own setting, which is kept for the player.
func (c *Context) KeptSwitch(text game.MessageID, afterChange func()) *widget.Toggle {
	return widget.NewToggle(c.Text(text), c.Sitting.Settings().Switches[text], func(on bool) {
		c.Sitting.Profile().ChangeSettings(func(s *store.Settings) { s.Switches[text] = on })
		afterChange()
	})
}
