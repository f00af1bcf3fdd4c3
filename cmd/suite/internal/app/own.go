package app

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
)

// The keys through which the app hands the players' own levels and word lists to the games.
const (
	levelKey    game.Key = "level"
	boardKey    game.Key = "board"
	languageKey game.Key = "lang"
	listKey     game.Key = "list"
	drawKey     game.Key = "draw"
)

const wordGame game.ID = "hangman"

// ownLevel is a level file in the data folder. Its code needs no file.
type ownLevel struct {
	path string
	code game.Code
	// fault says why the level cannot be played, if it cannot.
	fault error
}

func (l ownLevel) name() string { return l.code.Values[levelKey] }

func (a *App) ownLevels(id game.ID) []ownLevel {
	var own []ownLevel
	for _, path := range a.store.Levels(id).Paths() {
		own = append(own, readLevel(id, path))
	}
	return own
}

// readLevel reads a level file. A level with no name takes its file's.
func readLevel(id game.ID, path string) ownLevel {
	level := ownLevel{path: path, code: game.Code{Game: id}}
	data, err := disk.ReadLevel(path)
	if err == nil {
		var play *game.Playthrough
		// The game judges it, under a name that no built-in level has.
		if play, err = catalog.Begin(level.code.With(levelKey, "."), func(string) ([]byte, error) { return data, nil }); err == nil {
			name, named := play.Code.Values[levelKey]
			if !named {
				name = strings.ReplaceAll(titleOf(path), `"`, "'")
			}
			level.code = level.code.With(levelKey, name).With(boardKey, play.Code.Values[boardKey])
		}
	}
	level.fault = causeOf(err)
	return level
}

func titleOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// findLevel spells out the board of a level that a code names, if it is one of the players' own.
func (a *App) findLevel(code game.Code) game.Code {
	name, named := code.Values[levelKey]
	if _, spelled := code.Values[boardKey]; !named || spelled || slices.Contains(builtInLevels(code.Game), name) {
		return code
	}
	for _, level := range a.ownLevels(code.Game) {
		if level.fault == nil && strings.EqualFold(level.name(), name) {
			return code.With(levelKey, level.name()).With(boardKey, level.code.Values[boardKey])
		}
	}
	return code
}

// builtInLevels lists the names of a game's levels, easiest first.
func builtInLevels(id game.ID) []string {
	g, _ := catalog.Find(id)
	option, _ := g.Option(levelKey)
	return option.Choices
}

// wordLists lists the files of the players' own words, in every language.
func (a *App) wordLists() []string {
	var paths []string
	for _, language := range locale.Languages() {
		paths = append(paths, a.store.WordLists(language).Paths()...)
	}
	return paths
}

// ownChoices lists the values that the players' own files add to an option.
func (a *App) ownChoices(id game.ID, key game.Key) []string {
	if key == listKey {
		return a.wordLists()
	}
	var names []string
	for _, level := range a.ownLevels(id) {
		if key == levelKey && level.fault == nil && !slices.Contains(builtInLevels(id), level.name()) {
			names = append(names, level.name())
		}
	}
	return names
}

// readOwnFile is the game.Files of the app. A name that came in a shared code or game cannot make it read any other file.
func (a *App) readOwnFile(path string) ([]byte, error) {
	if !a.named[path] && !slices.Contains(a.wordLists(), path) {
		return nil, disk.ErrMissing
	}
	return disk.ReadLevel(path)
}

// causeOf takes the key and the value off an option's error.
func causeOf(err error) error {
	if wrong := (*game.OptionError)(nil); errors.As(err, &wrong) {
		return wrong.Cause
	}
	return err
}
