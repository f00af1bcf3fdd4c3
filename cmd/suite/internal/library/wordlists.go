package library

import (
	"path/filepath"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

func (l *Library) wordCollections() []store.Collection {
	var collections []store.Collection
	for _, language := range locale.Languages() {
		collections = append(collections, l.store.WordLists(language))
	}
	return collections
}

// listName is how a code names a word list. One in the data folder goes by its
// place there, so that its records stay with it when the folder is moved.
func (l *Library) listName(path string) string {
	inside, err := filepath.Rel(l.store.Folder(), path)
	if err == nil && filepath.IsLocal(inside) {
		path = filepath.ToSlash(inside)
	}
	return fitForCode(path)
}

// ownList returns the path of the library's list that a code names so, if there is one.
func (l *Library) ownList(name string) (path string, isOwn bool) {
	for _, file := range l.Files(game.WordLists, "") {
		if l.listName(file.Path) == name || file.Path == name {
			return file.Path, true
		}
	}
	return "", false
}

// HasList reports whether a list that a game was dealt from is still there to deal the next.
func (l *Library) HasList(name string) bool {
	_, isOwn := l.ownList(name)
	l.mu.Lock()
	defer l.mu.Unlock()
	if isOwn || l.unstored[name] != nil {
		return true
	}
	if !l.allowed[name] {
		return false
	}
	_, err := disk.ReadLevel(name)
	return err == nil
}

// LeftOutOf names the lines that the game cannot report itself, because it gets a code's list without them.
func (l *Library) LeftOutOf(code game.Code) []game.Message {
	name, namesList := code.Values[game.ListKey]
	_, isOwn := l.ownList(name)
	if !namesList || isOwn {
		return nil
	}
	arrival, err := l.Examine(name)
	if err != nil || arrival.File.List == nil || arrival.File.List.IsPlain() {
		return nil
	}
	return skippedLines(arrival.File.List)
}
