package savefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

// file is a saved game taken apart.
type file struct {
	// head holds the lines before the moves, by their first word. Nobody asks for the unknown ones.
	head map[string]string
	// moves holds a word for each move.
	moves []string
	// intact says that the checksum is right.
	intact bool
}

// parse takes a saved game apart, without judging what its lines say.
func parse(data []byte) (file, error) {
	text := strings.TrimSpace(disk.Text(data))
	if err := checkVersion(text); err != nil {
		return file{}, err
	}
	body, sum, whole := cutChecksum(text)
	if !whole {
		return file{}, disk.ErrCut
	}
	if !utf8.ValidString(body) {
		return file{}, game.Say("code.notText")
	}
	f := file{head: map[string]string{}, intact: checksum(body) == sum}
	for body != "" {
		line, rest, _ := strings.Cut(body, "\n")
		key, value := cutFirstWord(line)
		if key == "moves" {
			f.moves = strings.Fields(value + " " + rest)
			break
		}
		f.head[key] = value
		body = rest
	}
	return f, nil
}

// cutChecksum parts a file into its body and the checksum on its last line, and reports whether that line is whole.
func cutChecksum(text string) (body, sum string, whole bool) {
	lastLine := strings.LastIndexByte(text, '\n') + 1
	words := strings.Fields(text[lastLine:])
	if len(words) != 2 || words[0] != "end" || len(words[1]) != checksumDigits {
		return "", "", false
	}
	return text[:lastLine], words[1], true
}

func cutFirstWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	gap := strings.IndexFunc(line, unicode.IsSpace)
	if gap < 0 {
		return line, ""
	}
	return line[:gap], strings.TrimSpace(line[gap:])
}

// checkVersion reads the first line.
func checkVersion(text string) error {
	firstLine, _, hasMoreLines := strings.Cut(text, "\n")
	firstLine = singleSpaced(firstLine)
	if !hasMoreLines && strings.HasPrefix(signature, firstLine) {
		return disk.ErrCut
	}
	number, signed := strings.CutPrefix(firstLine, signature+" ")
	version, err := strconv.Atoi(number)
	if !signed || err != nil || version < firstVersion {
		return errForeign
	}
	if version > newestVersion {
		return disk.ErrNewer
	}
	return nil
}

var errForeign = game.Say("save.foreign")

// IsForeign reports whether an error of Read says that the file was never a saved game.
func IsForeign(err error) bool {
	isCause := func(arg game.Arg) bool { return arg.Value.ID == errForeign.ID }
	return slices.ContainsFunc(game.Explain(err).Args, isCause)
}

func badLine(key string) error { return game.Say("save.badLine").With("Key", key) }
