package savefile

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

// Decode replays a saved game and checks it whole. It reads no other file. Its errors are game.Messages.
func Decode(data []byte) (*game.Playthrough, error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	play, err := catalog.BeginText(f.head["code"], nil)
	if err != nil {
		return nil, game.Say("save.badCode").WithMessage("Cause", game.Explain(err))
	}
	if err := replay(play, f.moves); err != nil {
		return nil, err
	}
	summary, place, err := f.summarize()
	if err != nil {
		return nil, err
	}
	play.Settings = summary.Settings
	play.Seats = summary.Seats
	play.Help = summary.Help
	play.Elapsed = summary.Elapsed
	play.Seek(place)
	switch {
	case play.Settings.Game != play.Code.Game:
		return nil, badLine("settings")
	case play.Current().Result() != summary.Result:
		return nil, badLine("result")
	case !f.intact: // last, since the other checks can say where the fault is
		return nil, game.Say("save.altered")
	}
	return play, nil
}

// file is a saved game taken apart.
type file struct {
	// head holds the lines before the moves, by their first word. Those that this version does not know are passed over.
	head   map[string]string
	moves  string
	intact bool // the checksum is right
}

func parse(data []byte) (file, error) {
	text := strings.TrimSpace(disk.Text(data))
	if err := checkVersion(text); err != nil {
		return file{}, err
	}
	lastLine := strings.LastIndexByte(text, '\n') + 1
	body := text[:lastLine]
	end := strings.Fields(text[lastLine:])
	switch {
	case len(end) != 2 || end[0] != "end" || len(end[1]) != len(checksum("")):
		return file{}, disk.ErrCut
	case !utf8.ValidString(body):
		return file{}, game.Say("code.notText")
	}
	f := file{head: map[string]string{}, intact: checksum(body) == end[1]}
	for body != "" {
		var line string
		line, body, _ = strings.Cut(body, "\n")
		line = strings.TrimSpace(line)
		gap := strings.IndexFunc(line+" ", unicode.IsSpace)
		if line[:gap] == "moves" {
			f.moves = line[gap:] + " " + body
			break
		}
		f.head[line[:gap]] = strings.TrimSpace(line[gap:])
	}
	return f, nil
}

var errForeign = game.Say("save.foreign")

// IsForeign reports whether an error of Read says that the file was never a saved game.
func IsForeign(err error) bool {
	return slices.ContainsFunc(game.Explain(err).Args, func(arg game.Arg) bool { return arg.Value.ID == errForeign.ID })
}

func checkVersion(text string) error {
	first, _, more := strings.Cut(text, "\n")
	first = strings.Join(strings.Fields(first), " ")
	number, signed := strings.CutPrefix(first, signature+" ")
	n, err := strconv.Atoi(number)
	switch {
	case !more && strings.HasPrefix(signature, first):
		return disk.ErrCut
	case !signed || err != nil || n < 1:
		return errForeign
	case n > version:
		return disk.ErrNewer
	}
	return nil
}

func badLine(key string) error { return game.Say("save.badLine").With("Key", key) }

func replay(play *game.Playthrough, moves string) error {
	for word := range strings.FieldsSeq(moves) {
		move, seconds, stamped := strings.Cut(word, "@")
		var err error
		if stamped {
			play.Elapsed, err = parseSeconds(seconds)
		}
		if err == nil {
			err = play.Play(game.Move(move))
		}
		if err != nil {
			return game.Say("move.numbered").WithNumber("Number", play.Length()+1).Quoting("Move", word).WithMessage("Cause", game.Explain(err))
		}
	}
	return nil
}

func parseSeconds(text string) (time.Duration, error) {
	whole, fraction, _ := strings.Cut(text, ".")
	ms, err := strconv.ParseUint(whole+fraction, 10, 40)
	if err != nil || len(fraction) != 3 {
		return 0, game.Say("save.badTime")
	}
	return time.Duration(ms) * time.Millisecond, nil
}
