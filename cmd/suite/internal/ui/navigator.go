package ui

import (
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/sitting"
	"parlour/game"
	"parlour/game/scene"
)

// Navigator takes the player from one screen to another, so that no screen needs to import another.
type Navigator interface {
	Screens
	Dialogs
	Classroom
	Workshops

	// OpenFiles opens saved games, lessons, results, levels or word lists. If one cannot be opened, it says why.
	OpenFiles(paths ...string)
	// ApplySettings puts the player's theme, size and motion into effect.
	ApplySettings()
	// Rebuild shows the screen anew, as after a change of language.
	Rebuild()
	// PrepareForDialog sees to it that there is a screen for a dialog to lie on, and that it stands still.
	PrepareForDialog()
	// ChangePlayer leaves the screen, makes a change of player, and shows the new player's launcher.
	ChangePlayer(change func())
	// MovePlayer is ChangePlayer for the same person under another name, who comes back to their work.
	MovePlayer(move func())
	// Quit closes the window.
	Quit()
}

// Screens are the places that fill the window.
type Screens interface {
	// ShowLauncher shows all the games.
	ShowLauncher()
	// ShowGame shows the game that the sitting has just opened.
	ShowGame(open *sitting.Game)
	// ShowReview shows a game's moves up to its place. Its way back calls back.
	ShowReview(play *game.Playthrough, back func())
	// ResumeReview shows a review at a place in its game, with all that it has found.
	ResumeReview(review *grading.Review, place int, back func())
	// ShowDrills shows endless drills of a game for two, on its usual board. The level follows the player.
	ShowDrills(id game.ID)
	// ShowDrill shows one given drill, as a ladder's step or a daily challenge.
	ShowDrill(task DrillTask)
	// ShowPractice shows any series of exercises.
	ShowPractice(practice Practice)
	// ShowEditor shows a game's level editor, with the work that was last left in it.
	ShowEditor(id game.ID)
	// ReturnToEditor comes back from a trial to the editor, with its history.
	ReturnToEditor()
}

// Dialogs are the places that open over a screen.
type Dialogs interface {
	// ShowHelp explains a screen.
	ShowHelp(topic HelpTopic)
	// ShowSettings shows the player's settings.
	ShowSettings()
	// ShowPlayers shows everyone who plays here.
	ShowPlayers()
	// ShowRecent lists the games that are kept. It calls onRemove after one is removed.
	ShowRecent(onRemove func())
	// ShowRecords lists the player's records.
	ShowRecords()
	// ShowLevels lets the player choose a level.
	ShowLevels(choice LevelChoice)
	// ShowOwnFiles lists the players' own levels or word lists for a game.
	ShowOwnFiles(g *scene.Game)
	// AskForCode asks for the code of a game to play.
	AskForCode()
	// PasteCode starts the game whose code is on the clipboard.
	PasteCode()
}

// HelpTopic says what help is asked for. The zero HelpTopic is the launcher.
type HelpTopic struct {
	// Game is the game on screen.
	Game *scene.Game
	// Editing asks about the game's level editor.
	Editing bool
	// Demonstrate, if set, shows how the game is played.
	Demonstrate func()
}

// LevelChoice is what the level picker needs.
type LevelChoice struct {
	// Current is the running game, whose level is marked.
	Current *game.Playthrough
	// Speed is the one to play the chosen level at, if the game has speeds.
	Speed string
	// OnChoose is given the code of the chosen level.
	OnChoose func(game.Code)
}

// DrillTask is one given drill.
type DrillTask struct {
	// Code is the game's start.
	Code game.Code
	// Level and Seed are those of game.Teaching's Drill.
	Level int
	Seed  uint64
	// Heading stands in the top bar.
	Heading game.Message
	// Idea, which may be empty, is shown as the drill begins.
	Idea game.Message
	// OnSolved, if set, is told of a solution. It is not called if the answer was shown.
	OnSolved func(stars int, helped bool)
	// Next, if set, is what the main button does after a solution.
	Next func()
	// Back leaves the drill.
	Back func()
	// Assignment is the task of a lesson that the drill is, or nil.
	Assignment *sitting.Assignment
}

// Practice is a series of exercises, and the ways out of it.
type Practice struct {
	// Game is the one that all the exercises belong to.
	Game game.ID
	// Series hands out the exercises, and is told how each went.
	Series exercise.Series
	// Heading, Idea, Next and Back are those of a DrillTask. Next follows the last exercise.
	Heading, Idea game.Message
	Next, Back    func()
	// Assignment is the task of a lesson that the exercise is, or nil.
	Assignment *sitting.Assignment
	// Begun, if set, is an attempt at the current exercise to go on with.
	Begun *exercise.Attempt
}
