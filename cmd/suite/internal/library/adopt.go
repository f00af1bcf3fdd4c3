package library

import (
	"cmp"

	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

// Arrival is a level or a word list that has been read, and not yet added.
type Arrival struct {
	// Path is where the file lies.
	Path string
	// File is the reading that Adopt will store. The player may put another in its place.
	File brought.File

	// held plays the library's own copy. It is empty if the library has none.
	held game.Code
}

// IsNew reports whether adopting the file would add to the library.
func (a *Arrival) IsNew() bool { return a.held.Game == "" }

// Adopted is a level or a word list that was brought from outside.
type Adopted struct {
	// Code plays it.
	Code game.Code
	// Skipped says which lines of a word list cannot be played, and why.
	Skipped []game.Message
	// NotCopied says why no copy could be kept. The file can be played all the same.
	NotCopied error
}

// Examine reads a level or a word list from anywhere. It changes nothing.
func (l *Library) Examine(path string) (*Arrival, error) {
	if code, isOwn := l.codeOfOwn(path); isOwn {
		return &Arrival{Path: path, held: code}, nil
	}
	data, err := disk.ReadLevel(path)
	if err != nil {
		return nil, err
	}
	file, err := brought.Read(data, string(l.words().Language))
	if err != nil {
		return nil, err
	}
	arrival := &Arrival{Path: path, File: file}
	if file.List != nil {
		arrival.held = l.heldList(file.List, data)
	} else if held, isHeld := l.Levels(file.Game()).copyOf(arrival.levelFile()); isHeld {
		arrival.held = held.Code()
	}
	return arrival, nil
}

// codeOfOwn plays a file that lies in the library, which is read as it always was.
func (l *Library) codeOfOwn(path string) (code game.Code, isOwn bool) {
	for _, file := range l.Files(game.WordLists, "") {
		if disk.SameFile(file.Path, path) {
			return listCode(l.listName(file.Path)), true
		}
	}
	for _, g := range catalog.Taking(game.Levels) {
		for _, file := range l.Levels(g.ID).Playable() {
			if disk.SameFile(file.Path, path) {
				return file.Code(), true
			}
		}
	}
	return game.Code{}, false
}

// heldList plays the library's copy of a list: its clean form or, if that reads alike, the file as it is.
func (l *Library) heldList(list *brought.List, data []byte) game.Code {
	lists := l.store.WordLists(l.words().Language)
	path := lists.Holding(data)
	if path != "" && list.IsPlain() {
		return listCode(l.listName(path))
	}
	clean, err := list.Clean()
	path = lists.Holding(clean)
	if err != nil || path == "" {
		return game.Code{}
	}
	return listCode(l.listName(path))
}

func listCode(name string) game.Code {
	return game.Code{Game: catalog.Taking(game.WordLists)[0].ID}.With(game.ListKey, name)
}

func (a *Arrival) levelFile() LevelFile {
	file := LevelFile{Game: a.File.Game(), Path: a.Path, Level: a.File.Level.Level}
	file.Level.Name = cmp.Or(file.Level.Name, disk.Title(a.Path))
	return file
}

// Adopt stores an arrival in its clean form, if it can and need be.
func (l *Library) Adopt(arrival *Arrival) (Adopted, error) {
	adopted := Adopted{Code: arrival.held, Skipped: skippedLines(arrival.File.List)}
	switch {
	case !arrival.IsNew():
		return adopted, nil
	case arrival.File.Level != nil:
		return l.adoptLevel(arrival), nil
	}
	data, err := arrival.File.List.Clean()
	if err != nil {
		return Adopted{}, err
	}
	path, notCopied := l.store.WordLists(l.words().Language).Add(disk.Title(arrival.Path), data)
	if notCopied != nil {
		path = arrival.Path
		l.keepUnstored(l.listName(path), data)
	}
	adopted.Code = listCode(l.listName(path))
	adopted.NotCopied = notCopied
	return adopted, nil
}

func (l *Library) adoptLevel(arrival *Arrival) Adopted {
	level := arrival.levelFile()
	copied, err := l.Levels(level.Game).add(level, arrival.File.Level.Clean())
	if err != nil {
		return Adopted{Code: level.Code(), NotCopied: err}
	}
	return Adopted{Code: copied.Code()}
}

func (l *Library) keepUnstored(name string, data []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unstored[name] = data
}

// skippedLines words the omissions of a list, which may be nil.
func skippedLines(list *brought.List) []game.Message {
	if list == nil {
		return nil
	}
	var lines []game.Message
	for _, omission := range list.LeftOut {
		lines = append(lines, omission.Message())
	}
	return lines
}
