package app

import (
	"fmt"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/levels"
)

// levelShelf is the players' own levels for one game. Records go by a level's name, so it keeps the names apart.
type levelShelf struct {
	store.Collection
	id    game.ID
	words *locale.Translator
	files []levelFile
}

func (a *App) ownLevels(id game.ID) levelShelf {
	own, uses := levelShelf{Collection: a.store.Levels(id), id: id, words: a.words}, map[string]int{}
	for _, path := range own.Paths() {
		file := readLevel(id, path)
		own.files = append(own.files, file)
		uses[strings.ToLower(file.name())]++
	}
	// Files that were put there by hand may share a name. Only the one that the editor would write keeps it.
	for i, file := range own.files {
		if uses[strings.ToLower(file.name())] > 1 && file.path != own.Path(file.level.Name) {
			own.files[i].level.Name += " (" + titleOf(file.path) + ")"
		}
	}
	return own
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

// freeName numbers a name, if need be, so that saving under it replaces nothing.
func (own levelShelf) freeName(wanted game.Message) string {
	name := own.words.Say(wanted)
	for n := range 2 * len(own.files) { // a file takes two names at most: its own and its level's
		if _, taken := own.holder(name); !taken {
			break
		}
		name = own.words.Say(game.Say("editor.numbered").WithMessage("Name", wanted).WithNumber("Number", n+2))
	}
	return name
}

// add copies a level in, under a numbered name if its own is taken, and returns the copy. It makes no second one.
func (own levelShelf) add(file levelFile) (levelFile, error) {
	if _, taken := own.holder(file.level.Name); !taken {
		path, err := own.Import(file.path)
		return readLevel(own.id, path), err
	}
	if at := slices.IndexFunc(own.files, func(other levelFile) bool { return other.level.Board() == file.level.Board() }); at >= 0 {
		return own.files[at], nil
	}
	const roomForNumber = 4
	file.level.Name = own.freeName(game.Verbatim(fmt.Sprintf("%.*s", levels.LongestName-roomForNumber, file.level.Name)))
	data, err := levels.Format(levels.Kind(own.id), file.level)
	if err == nil {
		file.path, err = own.Write(file.level.Name, data)
	}
	return file, err
}
