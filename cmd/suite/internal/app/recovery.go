package app

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Recover deals with a panic in a screen: the game is saved, a log is written,
// and the launcher returns with a message. It reports false if the launcher
// itself is beyond help, and the program must end.
func (a *App) Recover(cause error) bool {
	if !a.atLauncher {
		a.Sitting.Suspect(a.Sitting.Settings().LastPlayed)
	} else if !a.suspectEveryGame() {
		return false
	}
	a.Root.ReleaseAll()
	a.Root.OnInput = nil
	a.ShowLauncher()

	a.Work(func() func() {
		report := game.Say("crash.unlogged")
		path, err := a.Sitting.Store.LogCrash(cause.Error())
		if err == nil {
			report = game.Say("crash.logged").With("File", path)
		}
		return func() { a.Tell("crash.title", game.Say("crash.saved"), report) }
	})
	return true
}

// suspectEveryGame keeps the launcher from drawing any saved position, and reports whether it still drew some.
func (a *App) suspectEveryGame() (anyWasTrusted bool) {
	for _, g := range catalog.Games() {
		anyWasTrusted = anyWasTrusted || !a.Sitting.IsSuspect(g.ID)
		a.Sitting.Suspect(g.ID)
	}
	return anyWasTrusted
}
