package brought_test

import (
	"strings"
	"testing"

	"parlour/cmd/suite/internal/brought"
)

func readMaze(rows string) (brought.File, error) {
	return brought.Read([]byte(strings.ReplaceAll(rows, "/", "\n")), "")
}

func requireBoard(t *testing.T, want string, forms ...string) {
	t.Helper()
	for _, rows := range forms {
		file, err := readMaze(rows)
		if err != nil || file.Level == nil {
			t.Errorf("%s is no maze: %v", rows, err)
		} else if got := file.Level.Level.Board(); got != want {
			t.Errorf("%s gave %s, want %s", rows, got, want)
		}
	}
}

func TestFormsOfAMazeFromCornerToCorner(t *testing.T) {
	requireBoard(t, "...#./.#.#./.#.../.###./...#.",
		"00010/01010/01000/01110/00010",
		"11101/10101/10111/10001/11101",
		"5/0 0 0 1 0/0 1 0 1 0/0 1 0 0 0/0 1 1 1 0/0 0 0 1 0",
		"My maze/5x5//  0  0  0  1  0/  0  1  0  1  0/  0  1  0  0  0/  0  1  1  1  0/  0  0  0  1  0",
		"0,0,0,1,0/0,1,0,1,0/0,1,0,0,0/0,1,1,1,0/0,0,0,1,0",
		"[[0, 0, 0, 1, 0],/ [0, 1, 0, 1, 0],/ [0, 1, 0, 0, 0],/ [0, 1, 1, 1, 0],/ [0, 0, 0, 1, 0]]",
		";;;X;E/;X;;X;/;X;;;/;X;X;X;/S;;;X;",
		"...W./.W.W./.W.../.WWW./...W.",
		"   █B/ █ █ / █   / ███ /A  █",
		"00013/01010/01000/01110/20010",
	)
}

func TestFormsOfAMazeWithABorder(t *testing.T) {
	requireBoard(t, "#####/S.#.#/#.#.#/#...E/#####",
		"#####/  # #/# # #/#    /#####",
		"#####/..#.#/#.#.#/#..../#####",
		"11111/00101/10101/10000/11111",
		"00000/11010/01010/01111/00000",
		"#####/S.#.#/#.#.#/#...F/#####",
		"*****/s * */* * */*   e/*****",
		"# # # # #/S   #   #/#   #   #/#       G/# # # # #",
		"+--+--+/   |  |/+  +  +/|/+--+--+",
		"+---+---+/    |   |/+   +   +/|        /+---+---+",
		"┌──┬──┐/   │  │/│  ╵  │/│      /└─────┘",
	)
	requireBoard(t, "#####/#..E#/#.###/#S..#/#####", "#####/#...#/#.###/#...#/#####")
}

func TestMazesOfOtherShapes(t *testing.T) {
	requireBoard(t, "S#..#/...##/#.###/#..E#/#####", "0 1 0 0/0 0 0 1/1 0 1 1/1 0 0 0")
	requireBoard(t, "..E.#/.####/...../####./...../.....", "..E.#/.####/...../####./...../.....")
}

func TestABorderMayHaveAMarkOfItsOwn(t *testing.T) {
	requireBoard(t, "######/#S.#.#/##.#.#/#....E/#.##.#/######",
		"444444/421014/401014/411113/410014/444444",
		"######/#S X #/#X X #/#    E/# XX #/######",
	)
}

func TestTheOtherMarkCanBeTheWall(t *testing.T) {
	file, err := readMaze("00111/10011/11001/11100/11110")
	if err != nil || file.Level.Wall != '1' || len(file.Level.Walls) != 2 {
		t.Fatalf("got %+v, %v", file.Level, err)
	}
	if file.Level.WithWall('0').Fault == nil {
		t.Error("the wall of zeros cuts the corners apart, and yet it can be played")
	}
}

func TestABrokenLevelIsRefusedAsALevel(t *testing.T) {
	for rows, want := range map[string]string{
		"Den/...../...../..x../...../.....":    "line 4, column 3: unknown character “x”",
		"Den/...#o/#..../o..x./..>../#o..#":    "line 4, column 4: unknown character “x”",
		"Den/...#o/#..../o..../..>./#o..#":     "line 5, column 5: this row is 4 wide",
		"Den/...../...../.. ../...../.....":    "a square is left empty",
		"Den/...../#####/...../...../.....":    "line 2, column 5",
		"Den/..#/.../#..":                      "5 to 101",
		"Den/#...#":                            "5 to 101",
		"00010/01010/0100/01110/00010":         "line 3: this row is 4 wide",
		"00010/01010/01700/01110/00010":        "line 3: “7” is neither wall nor floor",
		"#####/#S  #/#####/#  E#/#####":        "no way leads",
		"#####/#S S#/# # #/#  E#/#####":        "“S” is neither",
		strings.Repeat("0001000/0101010/", 51): "7 wide and 102 high",
	} {
		file, err := readMaze(rows)
		if err == nil || !strings.Contains(english(err), want) {
			t.Errorf("%.40s gave %+v, %v; want %s", rows, file.Level, err, want)
		}
	}
}
