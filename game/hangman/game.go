// Package hangman is the word game: find the letters before the figure is complete.
package hangman

import (
	"parlour/game"
	"parlour/game/scene"
)

// Game is Hangman.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "hangman",
		Group: game.Others,
		Options: []game.Option{
			game.ChoiceOption(languageKey, "en", "en", "et", "hu", "ro"),
			{Key: listKey, Kind: game.Name, Default: builtInList, Choices: []string{builtInList}},
			{Key: wordKey, Kind: game.Deal, Secret: true, Typed: true},
			{Key: clueKey, Kind: game.Deal},
			{Key: drawKey, Kind: game.Deal},
		},
		Undo:     game.UndoOnce,
		Guessing: true,
		Start:    start,
		Advise:   advise,
	},
	NewScene: newScene,
	NameMove: func(move game.Move) game.Message { return game.Verbatim(capital([]rune(move)[0])) },
	Sample:   scene.Sample{Options: "word=parlour", Moves: "e a t r s o i n"},
}
