package app

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Recover deals with a panic in a screen: the game is saved, a log is written,
// and the launcher returns with a message. It reports false if the launcher
// itself is beyond help, and the program must end.
func (a *App) Recover(cause error) bool {
	_, inLauncher := a.screen.(*launcher)
	if inLauncher && len(a.crashed) == len(catalog.Games()) {
		return false
	}
	for _, g := range catalog.Games() {
		if inLauncher || g.ID == a.profile.Settings().LastPlayed {
			a.crashed[g.ID] = true
		}
	}
	a.Root.ReleaseAll()
	a.Root.OnInput = nil
	a.OpenLauncher()
	report := game.Say("crash.unlogged")
	if path, err := a.store.LogCrash(cause.Error()); err == nil {
		report = game.Say("crash.logged").With("File", path)
	}
	a.tell("crash.title", game.Say("crash.saved"), report)
	return true
}
