package library

import (
	"fmt"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/levels"
)

// Shelf is the players' own levels for one game, as they were when it was read.
// Records go by a level's name, so the shelf keeps the names apart.
type Shelf struct {
	// Files holds every level, by name, playable or not.
	Files []LevelFile

	library    *Library
	id         game.ID
	collection store.Collection
	uses       map[string]int // how many files give a name, by that name in lower case
}

// Levels reads the players' own levels for a game.
func (l *Library) Levels(id game.ID) Shelf {
	s := Shelf{library: l, id: id, collection: l.store.Levels(id), uses: map[string]int{}}
	for _, path := range s.collection.Paths() {
		file := l.readLevel(id, path)
		s.Files = append(s.Files, file)
		s.uses[strings.ToLower(file.Name())]++
	}
	for i, file := range s.Files {
		if s.mustGiveUpName(file) {
			s.Files[i].Level.Name += " (" + disk.Title(file.Path) + ")"
		}
	}
	slices.SortStableFunc(s.Files, func(a, b LevelFile) int {
		return strings.Compare(wording.Plain(a.Name()), wording.Plain(b.Name()))
	})
	return s
}

// mustGiveUpName reports whether a file that was put here by hand has a built-in level's name, or shares one.
// Of those that share a name, the one that the editor would write keeps it.
func (s Shelf) mustGiveUpName(file LevelFile) bool {
	shared := s.uses[strings.ToLower(file.Name())] > 1
	return isBuiltInLevel(s.id, file.Name()) || shared && file.Path != s.collection.Path(file.Level.Name)
}

// Playable lists the levels that have no fault.
func (s Shelf) Playable() []LevelFile {
	return slices.DeleteFunc(slices.Clone(s.Files), func(file LevelFile) bool { return file.Fault != nil })
}

// Holder returns the file that a level of this name would replace, if any.
func (s Shelf) Holder(name string) (LevelFile, bool) {
	for _, file := range s.Files {
		if strings.EqualFold(file.Path, s.collection.Path(name)) || strings.EqualFold(file.Level.Name, name) {
			return file, true
		}
	}
	return LevelFile{}, false
}

// IsReserved reports whether a name is a built-in level's, in codes or in the player's language.
func (l *Library) IsReserved(id game.ID, name string) bool {
	isShownName := func(level string) bool {
		return strings.EqualFold(l.words().ChoiceName(id, game.LevelKey, level), name)
	}
	return isBuiltInLevel(id, name) || slices.ContainsFunc(BuiltInLevels(id), isShownName)
}

func (s Shelf) isTaken(name string) bool {
	_, held := s.Holder(name)
	return held || s.uses[strings.ToLower(fitForCode(name))] > 0 || s.library.IsReserved(s.id, name)
}

// FreeName numbers a name, if need be, so that saving under it replaces nothing.
func (s Shelf) FreeName(wanted game.Message) string {
	const longestStem = store.LongestTitle - 10 // the number must reach the file's name
	words := s.library.words()
	name := words.Say(wanted)
	stem := strings.TrimSpace(fmt.Sprintf("%.*s", longestStem, name))
	for number := 2; s.isTaken(name); number++ {
		name = words.Say(game.Say("editor.numbered").With("Name", stem).WithNumber("Number", number))
	}
	return name
}

// Save writes a level in place of any other of its name, and returns its path.
func (s Shelf) Save(level levels.Level) (path string, err error) {
	data, err := levels.Format(levels.Kind(s.id), level)
	if err != nil {
		return "", err
	}
	path, err = s.collection.Write(level.Name, data)
	if err != nil {
		return "", err
	}
	old, taken := s.Holder(level.Name)
	if taken && !disk.SameFile(old.Path, path) {
		return path, s.collection.Remove(old.Path)
	}
	return path, nil
}

// SetAside keeps unsaved work among the files that were removed.
func (s Shelf) SetAside(work levels.Level) error {
	data, err := levels.Format(levels.Kind(s.id), work)
	if err != nil { // a draft's name need not be fit for a file
		data = []byte(strings.Join(work.Rows, "\n"))
	}
	return s.collection.SetAside(work.Name, data)
}

// copyOf returns the shelf's file that a level from outside would only repeat, if there is one.
func (s Shelf) copyOf(file LevelFile) (LevelFile, bool) {
	for _, other := range s.Playable() {
		if other.Level.Board() == file.Level.Board() && s.isTaken(file.Level.Name) {
			return other, true
		}
	}
	return LevelFile{}, false
}

// add keeps a level from outside, under a numbered name if its own is taken. It makes no second copy.
func (s Shelf) add(file LevelFile, data []byte) (LevelFile, error) {
	if held, isHeld := s.copyOf(file); isHeld {
		return held, nil
	}
	if !s.isTaken(file.Level.Name) {
		return s.copyIn(file, data)
	}
	file.Level.Name = s.FreeName(game.Verbatim(file.Level.Name))
	path, err := s.Save(file.Level)
	file.Path = path
	return file, err
}

// copyIn keeps a level's data. The shelf is read again, since a level with no name takes its new file's.
func (s Shelf) copyIn(file LevelFile, data []byte) (LevelFile, error) {
	path, err := s.collection.Add(disk.Title(file.Path), data)
	for _, copied := range s.library.Levels(s.id).Files {
		if copied.Path == path {
			return copied, err
		}
	}
	return file, err
}
