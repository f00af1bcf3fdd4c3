package app

import "parlour/widget"

// playerButton shows who is playing, and opens the choice of players.
func (a *App) playerButton() widget.Element {
	return widget.NewButton(a.player.Name, func() { a.switchPlayer(a.player) })
}
