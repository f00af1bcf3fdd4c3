// Package terrain finds the level that a code asks for, for the games that are played on levels.
package terrain

import (
	"fmt"
	"strings"

	"parlour/game"
	"parlour/levels"
)

// The least and the most squares on the side of a generated level.
const (
	minGenerated = 7
	maxGenerated = 41
)

// longestName is the most characters of a level's name in a code. It leaves room for a name made from any file's.
// A longer name is cut, not refused, so that the first release's codes and saved games all still open.
const longestName = 400

// generator makes a level that can be won, with that many squares a side.
type generator func(size int, random *game.Random) Map

// Options returns the options that choose a level. With secret set, the player must not see its grid.
func Options(kind levels.Kind, secret bool) []game.Option {
	names := game.Option{Key: game.LevelKey, Kind: game.Name}
	for _, level := range levels.BuiltIn(kind) {
		names.Choices = append(names.Choices, level.Name)
	}
	return []game.Option{
		names,
		{Key: game.SizeKey, Min: minGenerated, Max: maxGenerated},
		{Key: game.BoardKey, Kind: game.Deal, Secret: secret},
	}
}

// Start finds the level, has the game judge it and make its first position, and spells the level into the code.
// A board goes before a level's name, and a name before a size.
func Start(
	setup *game.Setup, kind levels.Kind, generate generator, begin func(Map) (game.State, error),
) (game.State, error) {
	key := game.LevelKey
	if setup.Has(game.BoardKey) {
		key = game.BoardKey
	}
	level, err := find(setup, kind, generate)
	if err != nil {
		return nil, setup.Wrong(key, err)
	}
	found := Read(level.Board())
	found.level = level
	state, err := begin(found)
	if err != nil {
		return nil, setup.Wrong(key, err)
	}
	spell(setup, level)
	return state, nil
}

// spell writes a level into the code: its board, and its name if it has one.
func spell(setup *game.Setup, level levels.Level) {
	size := len(level.Rows)
	isSquare := len(level.Rows[0]) == size
	setup.Spell(game.BoardKey, level.Board())
	setup.Drop(game.LevelKey)
	setup.Drop(game.SizeKey)
	if level.Name != "" {
		name := strings.ReplaceAll(level.Name, `"`, "'") // a code's value cannot hold a double quote
		setup.Spell(game.LevelKey, name)
	} else if isSquare && size >= minGenerated && size <= maxGenerated {
		setup.Imply(game.SizeKey, size) // so that the next game is a new level like it
	}
}

// find reads or generates the level. A name that no built-in level has is a file's path.
func find(setup *game.Setup, kind levels.Kind, generate generator) (levels.Level, error) {
	name := setup.Text(game.LevelKey)
	if setup.Has(game.BoardKey) {
		level, err := levels.ParseBoard(kind, setup.Text(game.BoardKey))
		level.Name = fmt.Sprintf("%.*s", longestName, name)
		return level, err
	}
	if setup.Has(game.SizeKey) && !setup.Has(game.LevelKey) {
		return levels.ParseBoard(kind, generate(setup.Number(game.SizeKey), setup.Random).Board())
	}
	for _, level := range levels.BuiltIn(kind) {
		if !setup.Has(game.LevelKey) || strings.EqualFold(level.Name, strings.ReplaceAll(name, "-", " ")) {
			return level, nil
		}
	}
	if setup.Files == nil {
		return levels.Level{}, game.Say("level.unknown")
	}
	data, err := setup.Files(name)
	if err != nil {
		return levels.Level{}, game.Say("level.unreadable").WithMessage("Cause", game.Explain(err))
	}
	return levels.Parse(kind, data)
}
