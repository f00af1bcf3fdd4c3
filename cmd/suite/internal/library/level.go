package library

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/game"
	"parlour/levels"
)

// LevelFile is a level in a file, which may be at fault in its text or only in play.
type LevelFile struct {
	// Game is the game that the level is for.
	Game game.ID
	// Path is empty for a level that is in no file yet.
	Path string
	// Level is what the file holds. One with no name has its file's.
	Level levels.Level
	// Unreadable says why not even the editor can open the level.
	Unreadable error
	// Fault says why it cannot be played.
	Fault error
}

// Name is the level's, as a code can hold it.
func (f LevelFile) Name() string { return fitForCode(f.Level.Name) }

// Code plays the level, and needs no file.
func (f LevelFile) Code() game.Code {
	return BoardCode(f.Game, f.Level.Board()).With(game.LevelKey, f.Name())
}

// BoardCode is the code that plays a board.
func BoardCode(id game.ID, board string) game.Code {
	return game.Code{Game: id}.With(game.BoardKey, board)
}

// SizeOf gives a board's width and height, as in 9×7.
func SizeOf(board string) string {
	rows := strings.Split(board, "/")
	return strconv.Itoa(len(rows[0])) + "×" + strconv.Itoa(len(rows))
}

// judgedLevel is a level file, with the bytes that it was made from.
type judgedLevel struct {
	data []byte
	file LevelFile
}

// readLevel reads a level. Judging one takes far longer than reading it, so that is done once for each content.
func (l *Library) readLevel(id game.ID, path string) LevelFile {
	data, err := disk.ReadLevel(path)
	if err != nil {
		return LevelFile{Game: id, Path: path, Level: levels.Level{Name: disk.Title(path)}, Unreadable: err, Fault: err}
	}
	l.mu.Lock()
	known := l.judged[path]
	l.mu.Unlock()
	if known.file.Game == id && bytes.Equal(known.data, data) {
		return known.file
	}

	file := LevelFile{Game: id, Path: path}
	file.Level, file.Unreadable = levels.Parse(levels.Kind(id), data)
	file.Level.Name = cmp.Or(file.Level.Name, disk.Title(path))
	file.Fault = file.Unreadable
	if file.Unreadable == nil {
		file.Fault = brought.Judge(id, data)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.judged[path] = judgedLevel{data: data, file: file}
	return file
}

// BuiltInLevels lists the names of a game's own levels, easiest first.
func BuiltInLevels(id game.ID) []string {
	option, _ := catalog.MustFind(id).Option(game.LevelKey)
	return option.Choices
}

// isBuiltInLevel reports whether a code with a name opens a built-in level.
func isBuiltInLevel(id game.ID, name string) bool {
	_, err := catalog.Begin(game.Code{Game: id}.With(game.LevelKey, name), nil)
	return err == nil
}

// NextLevel returns the settings for the built-in level that follows a game's, if one does.
func NextLevel(play *game.Playthrough) (game.Code, bool) {
	names := BuiltInLevels(play.Definition.ID)
	at := slices.Index(names, play.Settings.Values[game.LevelKey])
	if at < 0 || at == len(names)-1 {
		return game.Code{}, false
	}
	return play.Settings.With(game.LevelKey, names[at+1]), true
}

// SpellOutLevel adds the board to a code that names one of the players' own levels.
func (l *Library) SpellOutLevel(code game.Code) game.Code {
	name, named := code.Values[game.LevelKey]
	_, spelledOut := code.Values[game.BoardKey]
	if !named || spelledOut || slices.Contains(BuiltInLevels(code.Game), name) {
		return code
	}
	for _, file := range l.Levels(code.Game).Playable() {
		if strings.EqualFold(file.Name(), name) {
			return code.With(game.LevelKey, file.Name()).With(game.BoardKey, file.Level.Board())
		}
	}
	return code
}

// BorrowsLevelName reports whether a game has the name of one of the players' own levels, and another board.
func (l *Library) BorrowsLevelName(play *game.Playthrough) bool {
	ownBoard := l.SpellOutLevel(play.Settings).Values[game.BoardKey]
	return ownBoard != "" && ownBoard != play.Code.Values[game.BoardKey]
}
