package app

import (
	"bytes"
	"errors"
	"math"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
	"parlour/levels"
)

// adopt plays a level or a word list from anywhere, and keeps a copy among the players' own if it can.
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
	if copied, err := a.store.WordLists(a.words.Language).Import(path); err != nil {
		a.Notify(game.Explain(err))
	} else {
		path = copied
	}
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
	if copied, err := a.ownLevels(id).add(level); err != nil {
		a.Notify(game.Explain(err))
	} else {
		level = copied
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
