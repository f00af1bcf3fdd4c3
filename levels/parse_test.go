package levels_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"parlour/game"
	"parlour/levels"
)

const (
	board = "...#o/#..../o..v./..>../#o..#"
	grid  = "...#o\n#....\no..v.\n..>..\n#o..#\n"
)

// cedillas spells Romanian as Windows-1250 has to.
var cedillas = strings.NewReplacer("ș", "ş", "ț", "ţ", "Ș", "Ş", "Ț", "Ţ")

func encode(t *testing.T, to encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := to.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// cells writes the grid as a spreadsheet does, each line between a start and an end.
func cells(start, separator, end string) string {
	var text string
	for row := range strings.SplitSeq(board, "/") {
		text += start + strings.Join(strings.Split(row, ""), separator) + end
	}
	return text
}

func TestALevelIsTheSameHoweverItWasSaved(t *testing.T) {
	const name = "Erdő széle"
	plain := name + "\n" + grid
	for form, text := range map[string]string{
		"plain":              plain,
		"byte-order mark":    "\ufeff" + plain,
		"UTF-16":             string(encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), plain)),
		"big-endian UTF-16":  string(encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), plain)),
		"decomposed accents": norm.NFD.String(plain),
		"CRLF":               strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(plain, "\n", "\r"),
		"no final newline":   strings.TrimSpace(plain),
		"padded":             "\n\t" + strings.ReplaceAll(plain, "\n", " \n\n    "),
		"comments":           "; by me\n" + strings.ReplaceAll(plain, "\n", "\n ; #####\n"),
		"capitals":           name + "\n" + strings.ToUpper(grid),
		"autocorrected dots": strings.ReplaceAll(plain, "...", "…"),
		"spaces":             name + "\n" + cells("", " ", "\n"),
		"tabs":               name + "\t\t\t\t\r\n" + cells("", "\t", "\r\n"),
		"commas":             name + ",,,,\n,,,,\n" + cells("", ",", ",\n"),
		"semicolons":         "sep=;\n" + name + ";;;;\n" + cells("", ";", "\n") + ";;;;\n",
		"quoted cells":       `"` + name + `","","","",""` + "\n" + cells(`"`, `","`, "\"\n"),
	} {
		level, err := levels.Parse(levels.Picnic, []byte(text))
		if err != nil || level.Name != name || level.Board() != board {
			t.Errorf("%s: got %q, %s, %v", form, level.Name, level.Board(), err)
		}
	}
}

func TestANameInASpreadsheetsQuotes(t *testing.T) {
	for typed, want := range map[string]string{
		`"Tea, for two",,,,`:       "Tea, for two",
		`"Tea, for two";"";""`:     "Tea, for two",
		"\"Tea; two\"\t\"\"\t\"\"": "Tea; two",
		`"Tea", "", ""`:            "Tea",
		`"Tea" "" ""`:              "Tea",
		`"Say ""tea""",""`:         `Say "tea"`,
		`"Tea" for two`:            `"Tea" for two`,
	} {
		level, err := levels.Parse(levels.Picnic, []byte(typed+"\n"+grid))
		if err != nil || level.Name != want {
			t.Errorf("%s: got %q, %v", typed, level.Name, err)
		}
	}
}

func TestNamesInOldCodePages(t *testing.T) {
	for page, names := range map[*charmap.Charmap][]string{
		charmap.Windows1250: {"Erdő széle", "Az erdő", "Tűzoltó", "Pădurea mică", "Ieșire"},
		charmap.Windows1252: {"Café crème", "Große Straße", "Õunaaed"},
		charmap.Windows1257: {"Põhjamets", "Jää ja õun", "Šokolaad"},
	} {
		for _, name := range names {
			data := encode(t, page, cedillas.Replace(name)+"\r\n"+grid)
			level, err := levels.Parse(levels.Picnic, data)
			if err != nil || level.Name != name {
				t.Errorf("%s in %s: got %q, %v", name, page, level.Name, err)
			}
		}
	}
}

func TestFaultsHaveALineAColumnAndACause(t *testing.T) {
	for _, c := range []struct {
		why, text    string
		line, column int
		cause        game.MessageID
	}{
		{"a wrong character", "Name\n\n" + strings.Replace(grid, "v", "x", 1), 5, 4, "level.unknownMark"},
		{"a wrong character in a cell", cells("  ", ",", "\n") + "  .,.,0,.,.\n", 6, 7, "level.unknownMark"},
		{"a slip in the first row", strings.Replace(grid, "o", "0", 1), 1, 5, "level.unknownMark"},
		{"a slip that lengthens the first row", "x" + grid, 1, 1, "level.unknownMark"},
		{"a short first row", grid[1:], 1, 5, "level.ragged"},
		{"a long row", "Name\r\n" + strings.Replace(grid, "#....", "#.....", 1), 3, 6, "level.ragged"},
		{"an empty cell", strings.Replace(cells("", ",", "\n"), "v", "", 1), 3, 7, "level.emptySquare"},
		{"a space for a dot", strings.Replace(grid, "o..v", "o. v", 1), 3, 3, "level.emptySquare"},
		{"a row too many", grid + ".....\n", 6, 1, "level.notSquare"},
		{"a row too few", "Name\n" + grid[6:], 5, 1, "level.notSquare"},
		{"too small", "...\n...\n..o\n", 1, 4, "level.wrongSize"},
		{"too large", strings.Repeat(strings.Repeat(".", 102)+"\n", 102), 1, 102, "level.wrongSize"},
	} {
		_, err := levels.Parse(levels.Picnic, []byte(c.text))
		var fault *levels.Fault
		if !errors.As(err, &fault) || fault.Line != c.line || fault.Column != c.column || fault.Cause.ID != c.cause {
			t.Errorf("%s: got %v, want %s at %d:%d", c.why, err, c.cause, c.line, c.column)
		}
	}
}

func TestFilesThatHoldNoLevel(t *testing.T) {
	for text, want := range map[string]game.MessageID{
		"":                                 "level.noGrid",
		"Only a name\n; and a note\n":      "level.noGrid",
		"\x89PNG\r\n\x1a\n\x00\x00":        "level.notText",
		`{\rtf1\ansi ...#o}`:               "level.notText",
		grid + strings.Repeat("\n", 1<<20): "file.tooLarge",
	} {
		_, err := levels.Parse(levels.Picnic, []byte(text))
		if !errors.Is(err, game.Say(want)) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestAGameFindsTheFilesPlaceOfASquare(t *testing.T) {
	level, err := levels.Parse(levels.Picnic, []byte("Name\n; note\n"+cells(" ", "\t", "\n\n")))
	if err != nil {
		t.Fatal(err)
	}
	fault, isFault := errors.AsType[*levels.Fault](level.Fault(3, 2, game.Verbatim("here")))
	if !isFault || fault.Line != 7 || fault.Column != 8 || fault.X != 3 || fault.Y != 2 {
		t.Errorf("got %+v", fault)
	}
}

func TestFormatWritesOnlyWhatReadsBack(t *testing.T) {
	rows := strings.Split(board, "/")
	for _, name := range []string{"", "Room #1.", "Tea, for two", "Võsa", "OV"} {
		data, err := levels.Format(levels.Picnic, levels.Level{Name: name, Rows: rows})
		read, _ := levels.Parse(levels.Picnic, data)
		if err != nil || read.Name != name || read.Board() != board {
			t.Errorf("%q was written as %q, %v", name, data, err)
		}
	}
	for _, name := range []string{"; hidden", "#.o..", "ends,", strings.Repeat("a", levels.LongestName+1)} {
		_, err := levels.Format(levels.Picnic, levels.Level{Name: name, Rows: rows})
		if !errors.Is(err, game.Say("level.badName")) {
			t.Errorf("%q gave %v", name, err)
		}
	}
}

func TestFormatJudgesTheRowsAndNotTheFileTheyCameFrom(t *testing.T) {
	level, err := levels.Parse(levels.Picnic, []byte("Name\n"+grid))
	if err != nil {
		t.Fatal(err)
	}
	level.Rows[1] += "x"
	_, err = levels.Format(levels.Picnic, level)
	var fault *levels.Fault
	if !errors.As(err, &fault) || fault.X != 5 || fault.Y != 1 || fault.Cause.ID != "level.unknownMark" {
		t.Errorf("got %v", err)
	}
}

func TestAnUnknownKindHasNoLevels(t *testing.T) {
	_, err := levels.ParseBoard("chess", board)
	if err == nil || len(levels.BuiltIn("chess")) > 0 {
		t.Error("it was taken for another kind")
	}
}

func TestCallersCannotSpoilWhatIsBuiltIn(t *testing.T) {
	level := levels.BuiltIn(levels.Maze)[0].Board()
	word := levels.Words("en")[0]
	levels.BuiltIn(levels.Maze)[0].Rows[0] = ""
	levels.Words("en")[0].Text = ""
	if levels.BuiltIn(levels.Maze)[0].Board() != level || levels.Words("en")[0] != word {
		t.Error("a change to one answer shows in the next")
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(grid))
	f.Add([]byte("Név\r\n" + grid))
	f.Add([]byte("\"a\",\"\"\n" + cells(`"`, `";"`, "\"\r")))
	f.Add([]byte("Erd\xf5\n" + strings.ReplaceAll(grid, "...", "…")))
	f.Fuzz(func(t *testing.T, data []byte) {
		level, err := levels.Parse(levels.Picnic, data)
		fault, isFault := errors.AsType[*levels.Fault](err)
		if isFault && (fault.Line < 1 || fault.Column < 1 || fault.Cause.Empty()) {
			t.Fatalf("%+v is no place", fault)
		}
		if err != nil {
			return
		}
		written, err := levels.Format(levels.Picnic, levels.Level{Rows: level.Rows})
		again, _ := levels.Parse(levels.Picnic, written)
		if err != nil || !slices.Equal(again.Rows, level.Rows) {
			t.Errorf("%q came back as %q, %v", level.Rows, again.Rows, err)
		}
	})
}
