// Package hangman is the word game: find the letters before the figure is complete.
package hangman

import (
	"strings"

	"parlour/game"
	"parlour/game/scene"
)

// Game is Hangman.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "hangman",
		Group: game.Others,
		Options: []game.Option{
			game.ChoiceOption(game.LanguageKey, "en", "en", "et", "hu", "ro"),
			{Key: game.ListKey, Kind: game.Name, Default: builtInList, Choices: []string{builtInList}},
			{Key: wordKey, Kind: game.Deal, Secret: true, Typed: true, Bare: true},
			{Key: clueKey, Kind: game.Deal},
			{Key: game.DrawKey, Kind: game.Deal},
			{Key: longestKey, Kind: game.Deal},
			{Key: shortestKey, Kind: game.Deal},
			{Key: cluesKey, Kind: game.Deal},
		},
		Undo:      game.UndoOnce,
		Material:  game.WordLists,
		Scoring:   scoring,
		Young:     "longest=5",
		Narration: narration,
		Teaching:  game.Teaching{Explain: explain},
		Ladder:    ladder,
		Guessing:  true,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: nameMove,
	Sample:   scene.Sample{Options: "word=parlour", Moves: "e a t r s o i n"},
}

func nameMove(move game.Move) game.Message { return game.Verbatim(strings.ToUpper(string(move))) }

// scoring counts the wrong guesses.
var scoring = &game.Scoring{Unit: "misses", Text: "score.misses", Stars: starsFor}

func starsFor(misses int) int {
	switch {
	case misses <= 1:
		return 3
	case misses <= 3:
		return 2
	}
	return 1
}
