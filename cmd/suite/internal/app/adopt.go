package app

import (
	"bytes"
	"errors"
	"math"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/levels"
)

// adopt plays a level or a word list from anywhere, and keeps a copy among the players' own.
func (a *App) adopt(path string) error {
	data, err := disk.ReadLevel(path)
	if err != nil {
		return err
	}
	if kind, isLevel := levelKindOf(data); isLevel {
		return a.adoptLevel(game.ID(kind), path)
	}
	list, err := levels.ParseWords(data, string(a.words.Language))
	if err != nil {
		return err
	}
	path = a.keepCopy(a.store.WordLists(a.words.Language), path)
	name := a.listName(path)
	a.named[name] = path
	if err = a.begin(game.Code{Game: wordGame}.With(listKey, name), [2]game.Seat{}); err == nil && len(list.Skipped) > 0 {
		const mostShown = 50
		a.tell("file.skippedLines", list.Skipped[:min(mostShown, len(list.Skipped))]...)
	}
	return err
}

func (a *App) adoptLevel(id game.ID, path string) error {
	level := readLevel(id, path)
	if level.fault != nil {
		return level.fault
	}
	path = a.keepCopy(a.store.Levels(id), path)
	for _, own := range a.ownLevels(id) {
		if own.path == path {
			level = own // under the name that it has from now on
		}
	}
	return a.begin(level.code(id), [2]game.Seat{})
}

// levelKindOf tells which kind of level a file was meant as, if any: the one that reads it, or reads it furthest.
func levelKindOf(data []byte) (levels.Kind, bool) {
	reach := func(kind levels.Kind) int {
		_, err := levels.Parse(kind, data)
		if fault := (*levels.Fault)(nil); errors.As(err, &fault) {
			return fault.Line<<16 + fault.Column
		} else if err != nil {
			return 0
		}
		return math.MaxInt
	}
	maze, picnic, kind := reach(levels.Maze), reach(levels.Picnic), levels.Maze
	if picnic > maze {
		kind = levels.Picnic
	}
	ground := bytes.Count(data, []byte("#")) + bytes.Count(data, []byte("."))
	words, _ := levels.ParseWords(data, "") // without words there is nothing to outweigh the ground
	return kind, max(maze, picnic) == math.MaxInt || ground >= levels.MinSize*(len(words.Words)+1)
}

// keepCopy returns the path of a file's copy in a collection or, where none can be made, its own.
func (a *App) keepCopy(collection store.Collection, path string) string {
	copied, err := collection.Import(path)
	if err != nil {
		a.Notify(game.Explain(err))
		return path
	}
	return copied
}
