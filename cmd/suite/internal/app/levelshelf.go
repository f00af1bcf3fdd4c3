package app

import (
	"fmt"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/levels"
)

// levelShelf is the players' own levels for one game. Records go by a level's name, so it keeps the names apart.
type levelShelf struct {
	store.Collection
	app   *App
	id    game.ID
	files []levelFile
	uses  map[string]int // how many files give a name, by that name in lower case
}

func (a *App) ownLevels(id game.ID) levelShelf {
	own := levelShelf{Collection: a.store.Levels(id), app: a, id: id, uses: map[string]int{}}
	for _, path := range own.Paths() {
		file := readLevel(id, path)
		own.files = append(own.files, file)
		own.uses[strings.ToLower(file.name())]++
	}
	// Files that were put there by hand may have a built-in level's name, or share one. Of those that
	// share, only the one that the editor would write keeps it.
	for i, file := range own.files {
		if isBuiltInLevel(id, file.name()) || own.uses[strings.ToLower(file.name())] > 1 && file.path != own.Path(file.level.Name) {
			own.files[i].level.Name += " (" + titleOf(file.path) + ")"
		}
	}
	slices.SortStableFunc(own.files, func(a, b levelFile) int { return strings.Compare(searchable(a.name()), searchable(b.name())) })
	return own
}

// isBuiltInLevel reports whether a code with a name opens a built-in level.
func isBuiltInLevel(id game.ID, name string) bool {
	_, err := catalog.Begin(game.Code{Game: id}.With(levelKey, name), nil)
	return err == nil
}

// isReservedName reports whether a name is a built-in level's, in codes or in the player's language.
func (a *App) isReservedName(id game.ID, name string) bool {
	return isBuiltInLevel(id, name) || slices.ContainsFunc(builtInLevels(id), func(level string) bool {
		return strings.EqualFold(a.choiceName(id, levelKey, level), name)
	})
}

// holder returns the file that a level of this name would replace, if any.
func (own levelShelf) holder(name string) (levelFile, bool) {
	for _, file := range own.files {
		if strings.EqualFold(file.path, own.Path(name)) || strings.EqualFold(file.level.Name, name) {
			return file, true
		}
	}
	return levelFile{}, false
}

func (own levelShelf) isTaken(name string) bool {
	_, held := own.holder(name)
	return held || own.uses[strings.ToLower(fitForCode(name))] > 0 || own.app.isReservedName(own.id, name)
}

// freeName numbers a name, if need be, so that saving under it replaces nothing.
func (own levelShelf) freeName(wanted game.Message) string {
	const longestStem = store.LongestTitle - 10 // the number must reach the file's name
	name := own.app.words.Say(wanted)
	numbered := game.Say("editor.numbered").With("Name", strings.TrimSpace(fmt.Sprintf("%.*s", longestStem, name)))
	for n := 2; own.isTaken(name); n++ {
		name = own.app.words.Say(numbered.WithNumber("Number", n))
	}
	return name
}

// add copies a level in, under a numbered name if its own is taken, and returns the copy. It makes no second one.
func (own levelShelf) add(file levelFile) (levelFile, error) {
	if !own.isTaken(file.level.Name) {
		path, err := own.Import(file.path)
		for _, copied := range own.app.ownLevels(own.id).files { // a level with no name takes its new file's
			if copied.path == path {
				file = copied
			}
		}
		return file, err
	}
	if at := slices.IndexFunc(own.files, func(other levelFile) bool { return other.level.Board() == file.level.Board() }); at >= 0 {
		return own.files[at], nil
	}
	file.level.Name = own.freeName(game.Verbatim(file.level.Name))
	data, err := levels.Format(levels.Kind(own.id), file.level)
	if err == nil {
		file.path, err = own.Write(file.level.Name, data)
	}
	return file, err
}
