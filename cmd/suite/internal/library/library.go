// Package library holds the levels and word lists that players have made or
// brought, and hands them to the games that take such material.
package library

import (
	"strings"
	"sync"

	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Library is the players' own files. All players share it. It is safe for concurrent use.
type Library struct {
	store *store.Store
	words func() wording.Words // of the player, whose language may change

	mu sync.Mutex // guards the maps below
	// judged holds the level files that have been read, by their paths.
	judged map[string]judgedLevel
	// allowed holds the paths of the files that the player has named.
	allowed map[string]bool
	// unstored holds the word lists that could not be stored, in their clean form, by their names in a code.
	unstored map[string][]byte
}

// New returns the library of a data folder.
func New(data *store.Store, words func() wording.Words) *Library {
	return &Library{
		store:    data,
		words:    words,
		judged:   map[string]judgedLevel{},
		allowed:  map[string]bool{},
		unstored: map[string][]byte{},
	}
}

// Allow lets later codes read a file that the player has named.
func (l *Library) Allow(path string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.allowed[path] = true
}

// FilesFor returns the game.Files with which a sitting begins a code. It reads only the library's word lists and the
// files that were allowed, so that a name in a shared code or game cannot make it read any other.
// The library's own lists are read as they are. A file from outside is understood first.
func (l *Library) FilesFor(code game.Code) game.Files {
	return func(name string) ([]byte, error) {
		if path, isOwn := l.ownList(name); isOwn {
			return disk.ReadLevel(path)
		}
		l.mu.Lock()
		data, isUnstored := l.unstored[name]
		isAllowed := l.allowed[name]
		l.mu.Unlock()
		switch {
		case isUnstored:
			return data, nil
		case isAllowed:
			return brought.For(code, disk.ReadLevel)(name)
		}
		return nil, disk.ErrMissing
	}
}

// Choices lists the values that the players' own files add to one of a game's options.
func (l *Library) Choices(id game.ID, key game.Key) []string {
	var names []string
	switch key {
	case game.ListKey:
		for _, file := range l.Files(game.WordLists, id) {
			names = append(names, l.listName(file.Path))
		}
	case game.LevelKey:
		for _, level := range l.Levels(id).Playable() {
			names = append(names, level.Name())
		}
	}
	return names
}

// File is one of the players' own files.
type File struct {
	// Path is where it lies in the data folder.
	Path string

	collection store.Collection
}

// Remove sets the file aside.
func (f File) Remove() error { return f.collection.Remove(f.Path) }

// Files lists a game's own levels, or the word lists of every language.
func (l *Library) Files(material game.Material, id game.ID) []File {
	collections := l.wordCollections()
	if material == game.Levels {
		collections = []store.Collection{l.store.Levels(id)}
	}
	var files []File
	for _, collection := range collections {
		for _, path := range collection.Paths() {
			files = append(files, File{Path: path, collection: collection})
		}
	}
	return files
}

// unfitForCode replaces the characters that a code's value cannot hold.
var unfitForCode = strings.NewReplacer(`"`, "'", "\r", " ", "\n", " ")

// fitForCode turns a name, which may be any file's, into one that a code can hold.
func fitForCode(name string) string { return unfitForCode.Replace(strings.ToValidUTF8(name, "?")) }
