package levels_test

import (
	"errors"
	"strings"
	"testing"

	"parlour/game"
	"parlour/levels"
)

const plainMaze = "...../.###./...../.###./....."

func asFile(board string) []byte { return []byte(strings.ReplaceAll(board, "/", "\n")) }

func TestAMazeHasOneForm(t *testing.T) {
	for given, want := range map[string]string{
		plainMaze:                                 plainMaze,
		"....E/.###./...../.###./S....":           plainMaze,
		"s..../.###./..e../.###./.....":           "S..../.###./..E../.###./.....",
		"E...#/.###./...../.###./#...S":           "E...#/.###./...../.###./#...S",
		"....../.####./....../.####./......":      "....../.####./....../.####./......",
		"...../.###./...../.###./...../.....":     "...../.###./...../.###./...../.....",
		"#S###/#...#/#.#.#/#.#.#/#...#/###E#":     "#S###/#...#/#.#.#/#.#.#/#...#/###E#",
		"#######/S.....#/#.###.#/#.....E/#######": "#######/S.....#/#.###.#/#.....E/#######",
	} {
		level, err := levels.ParseBoard(levels.Maze, given)
		if err != nil || level.Board() != want {
			t.Errorf("the board %s gave %s, %v", given, level.Board(), err)
		}
		for _, name := range []string{"", "Room 1", "See"} {
			level, err = levels.Parse(levels.Maze, asFile(name+"/"+given))
			if err != nil || level.Name != name || level.Board() != want {
				t.Errorf("the file %s/%s gave %q, %s, %v", name, given, level.Name, level.Board(), err)
			}
		}
		data, err := levels.Format(levels.Maze, levels.Level{Rows: strings.Split(given, "/")})
		if err != nil || string(data) != string(asFile(want+"/")) {
			t.Errorf("%s was written as %q, %v", given, data, err)
		}
	}
}

func TestANameMayBeMadeOfStartsAndExits(t *testing.T) {
	for _, name := range []string{"S", "SEE", "S.E.", "Esses", "....E", "Mr. E"} {
		level, err := levels.Parse(levels.Maze, asFile(name+"/"+plainMaze))
		if err != nil || level.Name != name || level.Board() != plainMaze {
			t.Errorf("%s: got %q, %s, %v", name, level.Name, level.Board(), err)
		}
	}
}

func TestFaultsOfAMaze(t *testing.T) {
	tooHigh := strings.Repeat("...../", levels.MaxSize+1)
	for _, c := range []struct {
		board        string
		line, column int
		cause        game.MessageID
	}{
		{"S..../.###./..S../.###./.....", 3, 3, "level.twoStarts"},
		{"Name/...../.###./.E.E./.###./.....", 4, 4, "level.twoExits"},
		{"...../.###./...../.###./E....", 5, 1, "level.startOnExit"},
		{"..x../.###./...../.###./...../...../.....", 1, 3, "level.unknownMark"},
		{"....../.####./......", 3, 1, "level.wrongSize"},
		{tooHigh, levels.MaxSize + 1, 1, "level.wrongSize"},
	} {
		_, err := levels.Parse(levels.Maze, asFile(c.board))
		fault, isFault := errors.AsType[*levels.Fault](err)
		if !isFault || fault.Line != c.line || fault.Column != c.column || fault.Cause.ID != c.cause {
			t.Errorf("%.50s: got %v, want %s at %d:%d", c.board, err, c.cause, c.line, c.column)
		}
	}
}

func TestANamelessMazeDoesNotLoseItsFirstRowAsAName(t *testing.T) {
	data, err := levels.Format(levels.Maze, levels.Level{Rows: strings.Split("S..../"+plainMaze, "/")})
	if err != nil {
		t.Fatal(err)
	}
	level, err := levels.Parse(levels.Maze, data)
	if err != nil || level.Name != "" || level.Board() != "S...E#/.....#/.###.#/.....#/.###.#/.....#" {
		t.Errorf("got %q, %s, %v", level.Name, level.Board(), err)
	}
}
