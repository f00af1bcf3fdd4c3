package library

import (
	"path/filepath"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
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

// HasList reports whether a list that a game was dealt from is still there to deal the next.
func (l *Library) HasList(name string) bool {
	_, err := l.Read(name)
	return err == nil
}
