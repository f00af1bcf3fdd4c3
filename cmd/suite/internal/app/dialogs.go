package app

import (
	"parlour/cmd/suite/internal/screen/gamecode"
	"parlour/cmd/suite/internal/screen/help"
	"parlour/cmd/suite/internal/screen/levelpicker"
	"parlour/cmd/suite/internal/screen/ownfiles"
	"parlour/cmd/suite/internal/screen/players"
	"parlour/cmd/suite/internal/screen/recent"
	"parlour/cmd/suite/internal/screen/recordlist"
	"parlour/cmd/suite/internal/screen/settings"
	"parlour/cmd/suite/internal/ui"
	"parlour/game/scene"
)

// ShowHelp explains a screen.
func (a *App) ShowHelp(topic ui.HelpTopic) { help.Show(a.Context, topic) }

// ShowSettings shows the player's settings.
func (a *App) ShowSettings() { settings.Show(a.Context) }

// ShowPlayers shows everyone who plays here.
func (a *App) ShowPlayers() { players.Show(a.Context) }

// ShowRecent lists the games that are kept.
func (a *App) ShowRecent(onRemove func()) { recent.Show(a.Context, onRemove) }

// ShowRecords lists the player's records.
func (a *App) ShowRecords() { recordlist.Show(a.Context) }

// ShowLevels lets the player choose a level.
func (a *App) ShowLevels(choice ui.LevelChoice) { levelpicker.Show(a.Context, choice) }

// ShowOwnFiles lists the players' own files for a game.
func (a *App) ShowOwnFiles(g *scene.Game) { ownfiles.Show(a.Context, g) }

// AskForCode asks for the code of a game to play.
func (a *App) AskForCode() { gamecode.Ask(a.Context) }

// PasteCode starts the game whose code is on the clipboard.
func (a *App) PasteCode() { gamecode.Paste(a.Context) }
