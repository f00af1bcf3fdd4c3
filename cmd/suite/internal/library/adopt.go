package library

import (
	"bytes"
	"errors"
	"math"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/game"
	"parlour/levels"
)

// Adopted is a level or a word list that was brought from outside.
type Adopted struct {
	// Code plays it.
	Code game.Code
	// Skipped says which lines of a word list cannot be played, and why.
	Skipped []game.Message
	// NotCopied says why no copy could be kept. The file can be played all the same.
	NotCopied error
}

// Adopt reads a level or a word list from anywhere, and keeps a copy of it if it can.
func (l *Library) Adopt(path string) (Adopted, error) {
	data, err := disk.ReadLevel(path)
	if err != nil {
		return Adopted{}, err
	}
	if id, isLevel := levelGameOf(data); isLevel {
		return l.adoptLevel(id, path)
	}
	return l.adoptWords(path, data)
}

func (l *Library) adoptLevel(id game.ID, path string) (Adopted, error) {
	level := l.readLevel(id, path)
	if level.Fault != nil {
		return Adopted{}, level.Fault
	}
	copied, err := l.Levels(id).add(level)
	if err != nil {
		return Adopted{Code: level.Code(), NotCopied: err}, nil
	}
	return Adopted{Code: copied.Code()}, nil
}

func (l *Library) adoptWords(path string, data []byte) (Adopted, error) {
	language := l.words().Language
	list, err := levels.ParseWords(data, string(language))
	if err != nil {
		return Adopted{}, err
	}
	copied, notCopied := l.store.WordLists(language).Import(path)
	if notCopied == nil {
		path = copied
	}
	name := l.listName(path)
	l.allowAs(name, path)
	code := game.Code{Game: catalog.Taking(game.WordLists)[0].ID}.With(game.ListKey, name)
	return Adopted{Code: code, Skipped: list.Skipped, NotCopied: notCopied}, nil
}

// readsWhole is how far a game gets in a level that has no fault.
const readsWhole = math.MaxInt

// levelGameOf tells which game's level a file was meant as, if any: the one that reads it, or reads it furthest.
func levelGameOf(data []byte) (id game.ID, isLevel bool) {
	furthest := -1
	for _, g := range catalog.Taking(game.Levels) {
		reach := reachIn(g.ID, data)
		if reach > furthest {
			id = g.ID
			furthest = reach
		}
	}
	groundMarks := bytes.Count(data, []byte("#")) + bytes.Count(data, []byte("."))
	list, _ := levels.ParseWords(data, "") // with no words, nothing outweighs the ground
	mostlyGround := groundMarks >= levels.MinSize*(len(list.Words)+1)
	return id, furthest == readsWhole || mostlyGround
}

// reachIn says how far into a file a game's reader gets. A later line is further than any column.
func reachIn(id game.ID, data []byte) int {
	const longestLine = 1 << 16
	_, err := levels.Parse(levels.Kind(id), data)
	if err == nil {
		return readsWhole
	}
	if fault, ok := errors.AsType[*levels.Fault](err); ok {
		return fault.Line*longestLine + fault.Column
	}
	return 0
}
