package app

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/editor"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
	"parlour/levels"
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

// levelFile is a level in a file, which may be at fault in its text or only in play.
type levelFile struct {
	path  string
	level levels.Level
	// unreadable says why not even the editor can open it, and fault why it cannot be played.
	unreadable, fault error
}

// code plays the level, and needs no file.
func (f levelFile) code(id game.ID) game.Code {
	return editor.Code(id, f.level.Board()).With(levelKey, f.name())
}

// name is the level's as a code can hold it.
func (f levelFile) name() string { return fitForCode(f.level.Name) }

// fitForCode replaces what a code cannot hold in a name, which may be any file's.
func fitForCode(name string) string {
	return strings.NewReplacer(`"`, "'", "\r", " ", "\n", " ").Replace(strings.ToValidUTF8(name, "?"))
}

// readLevel reads a level file. A level with no name takes its file's.
func readLevel(id game.ID, path string) levelFile {
	file := levelFile{path: path}
	data, err := disk.ReadLevel(path)
	if err == nil {
		file.level, err = levels.Parse(levels.Kind(id), data)
	}
	file.level.Name, file.unreadable = cmp.Or(file.level.Name, titleOf(path)), err
	if err == nil {
		// The game judges the file itself, so that a fault has its line. No built-in level has that name.
		_, err = catalog.Begin(game.Code{Game: id}.With(levelKey, "."), func(string) ([]byte, error) { return data, nil })
	}
	file.fault = causeOf(err)
	return file
}

func titleOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// findLevel spells out the board of a level that a code names, if it is one of the players' own.
func (a *App) findLevel(code game.Code) game.Code {
	name, named := code.Values[levelKey]
	if _, spelled := code.Values[boardKey]; !named || spelled || slices.Contains(builtInLevels(code.Game), name) {
		return code
	}
	for _, file := range a.ownLevels(code.Game).files {
		if file.fault == nil && strings.EqualFold(file.name(), name) {
			return code.With(levelKey, file.name()).With(boardKey, file.level.Board())
		}
	}
	return code
}

// borrowsLevelName reports whether a game has the name of one of the players' own levels, and another board.
func (a *App) borrowsLevelName(play *game.Playthrough) bool {
	own := a.findLevel(play.Settings).Values[boardKey]
	return own != "" && own != play.Code.Values[boardKey]
}

// builtInLevels lists the names of a game's levels, easiest first.
func builtInLevels(id game.ID) []string {
	g, _ := catalog.Find(id)
	option, _ := g.Option(levelKey)
	return option.Choices
}

// wordLists gives the paths of the players' own lists of words, in every language.
func (a *App) wordLists() []string {
	var paths []string
	for _, language := range locale.Languages() {
		paths = append(paths, a.store.WordLists(language).Paths()...)
	}
	return paths
}

// listName is how a code names a word list: by its place in the data folder, if it
// lies there, so that its records stay with it when the folder is moved.
func (a *App) listName(path string) string {
	if inside, err := filepath.Rel(a.store.Folder(), path); err == nil && filepath.IsLocal(inside) {
		path = filepath.ToSlash(inside)
	}
	return fitForCode(path)
}

// ownChoices lists the values that the players' own files add to an option.
func (a *App) ownChoices(id game.ID, key game.Key) []string {
	if key == listKey {
		return namesOf(a.wordLists(), a.listName)
	}
	var names []string
	for _, file := range a.ownLevels(id).files {
		if key == levelKey && file.fault == nil {
			names = append(names, file.name())
		}
	}
	return names
}

// readOwnFile is the game.Files of the app. A name that came in a shared code or game cannot make it read any other file.
func (a *App) readOwnFile(name string) ([]byte, error) {
	for _, path := range a.wordLists() {
		if a.listName(path) == name {
			return disk.ReadLevel(path)
		}
	}
	if path, named := a.named[name]; named {
		return disk.ReadLevel(path)
	}
	return nil, disk.ErrMissing
}

// hasList reports whether a list that a game was dealt from is still there to deal the next.
func (a *App) hasList(name string) bool {
	_, err := a.readOwnFile(name)
	return err == nil
}

// causeOf takes the key and the value off an option's error.
func causeOf(err error) error {
	if wrong := (*game.OptionError)(nil); errors.As(err, &wrong) {
		return wrong.Cause
	}
	return err
}
