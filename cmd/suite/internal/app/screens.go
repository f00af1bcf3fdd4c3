package app

import (
	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/screen/editor"
	"parlour/cmd/suite/internal/screen/launcher"
	"parlour/cmd/suite/internal/screen/play"
	"parlour/cmd/suite/internal/screen/review"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
)

func (a *App) show(next ui.Screen) {
	a.leaveScreen()
	a.screen = next
	a.Root.SetContent(next)
	a.shell.SetTitle(next.Title())
	next.Enter()
}

func (a *App) leaveScreen() {
	left := a.screen
	a.screen = nil
	a.atLauncher = false
	if left != nil {
		left.Leave()
	}
}

func (a *App) refresh() {
	if a.screen != nil {
		a.screen.Refresh()
	}
}

// LookAway tells the screen that the player's eyes are elsewhere.
func (a *App) LookAway() {
	if a.screen != nil {
		a.screen.LookAway()
	}
}

// PrepareForDialog sees to it that there is a screen for a dialog to lie on, and that it stands still.
func (a *App) PrepareForDialog() {
	if a.screen == nil {
		a.ShowLauncher()
	}
	a.LookAway()
}

// Rebuild shows the screen anew, as after a change of language.
func (a *App) Rebuild() {
	if a.screen != nil {
		a.screen.Rebuild()
	}
}

// ShowLauncher shows all the games.
func (a *App) ShowLauncher() {
	a.leaveScreen() // first, so that the cards know of the game that is left
	a.show(launcher.New(a.Context))
	a.atLauncher = true
}

// ShowGame shows the game that the sitting has just opened.
func (a *App) ShowGame(open *sitting.Game) {
	screen := play.New(a.Context, open)
	screen.Demonstrates = a.Introduces
	a.show(screen)
}

// ShowReview shows a game's moves up to its place.
func (a *App) ShowReview(played *game.Playthrough, back func()) {
	a.ResumeReview(grading.New(played), 0, back)
}

// ResumeReview shows a review at a place in its game, with all that it has found.
func (a *App) ResumeReview(begun *grading.Review, place int, back func()) {
	a.show(review.New(a.Context, begun, place, back))
}

// ShowEditor shows a game's level editor.
func (a *App) ShowEditor(id game.ID) {
	a.editor = editor.New(a.Context, id)
	a.show(a.editor)
}

// ReturnToEditor shows the last editor again, with its history.
func (a *App) ReturnToEditor() {
	a.editor.BuildControls()
	a.show(a.editor)
}

// ChangePlayer leaves the screen, makes a change of player, and shows the new player's launcher.
func (a *App) ChangePlayer(change func()) {
	defer a.keepLessonOpen(a.screen)
	a.leaveScreen()
	a.dismissSignedOut()
	change()
	a.ApplySettings()
	a.ShowLauncher()
}

// MovePlayer is ChangePlayer for the same person under another name, who comes back to their work.
func (a *App) MovePlayer(move func()) {
	before := a.screen
	a.ChangePlayer(move)
	before.Reload()
}
