package app

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/levels"
)

// The keys through which the app hands the players' own levels and word lists to the games.
const (
	levelKey    game.Key = "level"
	boardKey    game.Key = "board"
	languageKey game.Key = "lang"
	listKey     game.Key = "list"
	drawKey     game.Key = "draw"
)

const wordGame game.ID = "hangman"

// ownLevel is a level file in the data folder. Its code needs no file.
type ownLevel struct {
	path string
	code game.Code
	// fault says why the level cannot be played, if it cannot.
	fault error
}

func (l ownLevel) name() string { return l.code.Values[levelKey] }

func (a *App) ownLevels(id game.ID) []ownLevel {
	var own []ownLevel
	for _, path := range a.store.Levels(id).Paths() {
		own = append(own, readLevel(id, path))
	}
	return own
}

// readLevel reads a level file. A level with no name takes its file's.
func readLevel(id game.ID, path string) ownLevel {
	level := ownLevel{path: path, code: game.Code{Game: id}}
	data, err := disk.ReadLevel(path)
	if err == nil {
		var play *game.Playthrough
		// The game judges it, under a name that no built-in level has.
		if play, err = catalog.Begin(level.code.With(levelKey, "."), func(string) ([]byte, error) { return data, nil }); err == nil {
			name, named := play.Code.Values[levelKey]
			if !named {
				name = strings.ReplaceAll(titleOf(path), `"`, "'")
			}
			level.code = level.code.With(levelKey, name).With(boardKey, play.Code.Values[boardKey])
		}
	}
	level.fault = causeOf(err)
	return level
}

func titleOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// findLevel spells out the board of a level that a code names, if it is one of the players' own.
func (a *App) findLevel(code game.Code) game.Code {
	name, named := code.Values[levelKey]
	if _, spelled := code.Values[boardKey]; !named || spelled || slices.Contains(builtInLevels(code.Game), name) {
		return code
	}
	for _, level := range a.ownLevels(code.Game) {
		if level.fault == nil && strings.EqualFold(level.name(), name) {
			return code.With(levelKey, level.name()).With(boardKey, level.code.Values[boardKey])
		}
	}
	return code
}

// builtInLevels lists the names of a game's levels, easiest first.
func builtInLevels(id game.ID) []string {
	g, _ := catalog.Find(id)
	option, _ := g.Option(levelKey)
	return option.Choices
}

// wordLists lists the files of the players' own words, in every language.
func (a *App) wordLists() []string {
	var paths []string
	for _, language := range locale.Languages() {
		paths = append(paths, a.store.WordLists(language).Paths()...)
	}
	return paths
}

// ownChoices lists the values that the players' own files add to an option.
func (a *App) ownChoices(id game.ID, key game.Key) []string {
	if key == listKey {
		return a.wordLists()
	}
	var names []string
	for _, level := range a.ownLevels(id) {
		if key == levelKey && level.fault == nil && !slices.Contains(builtInLevels(id), level.name()) {
			names = append(names, level.name())
		}
	}
	return names
}

// readOwnFile is the game.Files of the app. A name that came in a shared code or game cannot make it read any other file.
func (a *App) readOwnFile(path string) ([]byte, error) {
	if !a.named[path] && !slices.Contains(a.wordLists(), path) {
		return nil, disk.ErrMissing
	}
	return disk.ReadLevel(path)
}

// dealWord gives a word game the player's language and, unless the code fixes
// the word, the next of the player's own shuffle of the list.
func (a *App) dealWord(code game.Code) game.Code {
	if code.Game != wordGame {
		return code
	}
	g, _ := catalog.Find(wordGame)
	if option, _ := g.Option(languageKey); code.Values[languageKey] == "" && slices.Contains(option.Choices, string(a.words.Language)) {
		code = code.With(languageKey, string(a.words.Language))
	}
	if len(code.Without(languageKey, listKey).Values) > 0 {
		return code
	}
	list := strings.ToLower(code.Values[languageKey])
	if option, _ := g.Option(listKey); code.Values[listKey] != "" && code.Values[listKey] != option.Default {
		list = filepath.Base(code.Values[listKey])
	}
	a.profile.ChangeSettings(func(s *store.Settings) {
		shuffle, begun := s.Shuffles[list]
		if !begun {
			shuffle.Seed = rand.Uint32()
		}
		code = code.With(game.Seed, strconv.FormatUint(uint64(shuffle.Seed), 10)).With(drawKey, strconv.Itoa(max(0, shuffle.Drawn)))
		shuffle.Drawn++
		s.Shuffles[list] = shuffle
	})
	return code
}

// adopt plays a level or a word list from anywhere, and keeps a copy among the players' own.
func (a *App) adopt(path string) error {
	data, err := disk.ReadLevel(path)
	if err != nil {
		return err
	}
	if kind, isLevel := levelKindOf(data); isLevel {
		level := readLevel(game.ID(kind), path)
		if level.fault != nil {
			return level.fault
		}
		a.keepCopy(a.store.Levels(game.ID(kind)), path)
		return a.begin(level.code, [2]game.Seat{})
	}
	list, err := levels.ParseWords(data, string(a.words.Language))
	if err != nil {
		return err
	}
	path = a.keepCopy(a.store.WordLists(a.words.Language), path)
	a.named[path] = true
	if err = a.begin(game.Code{Game: wordGame}.With(listKey, path), [2]game.Seat{}); err == nil && len(list.Skipped) > 0 {
		const mostShown = 50
		a.tell("file.skippedLines", list.Skipped[:min(mostShown, len(list.Skipped))]...)
	}
	return err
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

// causeOf takes the key and the value off an option's error.
func causeOf(err error) error {
	if wrong := (*game.OptionError)(nil); errors.As(err, &wrong) {
		return wrong.Cause
	}
	return err
}
