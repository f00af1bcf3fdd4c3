package app

import "parlour/game"

// OpenEditor shows the level editor of maze or picnic.
func (a *App) OpenEditor(game.ID) { a.OpenLauncher() }
