package savefile

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Summary is what a list of games shows of one.
type Summary struct {
	Settings game.Code
	Seats    Seats
	Help     game.Help
	Elapsed  time.Duration
	Timed    bool
	Result   game.Result
	// Moves counts the moves up to the current place, as game.Step does.
	Moves int
}

// Summarize describes a game in play.
func Summarize(play *game.Playthrough) Summary {
	return Summary{play.Settings, play.Seats, play.Help, play.Elapsed, play.Timed(), play.Current().Result(), play.Step(play.Place()).Moves}
}

// Peek describes a saved game without replaying it. It notices a file that was cut or changed, and fails then as Decode does.
func Peek(data []byte) (Summary, error) {
	if f, err := parse(data); err == nil && f.intact {
		summary, _, err := f.summarize()
		return summary, err
	}
	_, err := Decode(data)
	return Summary{}, err
}

// summarize reads all that needs no rules.
func (f file) summarize() (s Summary, place int, err error) {
	s.Settings, err = game.ParseCode(f.head["settings"])
	if err != nil {
		return s, 0, badLine("settings")
	}
	g, err := catalog.Find(s.Settings.Game)
	if err != nil {
		return s, 0, badLine("settings")
	}
	s.Timed = game.NewPlaythrough(game.Opening{Definition: &g.Definition, Code: s.Settings}).Timed()
	if s.Seats.UnmarshalText([]byte(f.head["seats"])) != nil || g.Players() == 1 && s.Seats != (Seats{}) {
		return s, 0, badLine("seats")
	}
	for name := range strings.FieldsSeq(f.head["help"]) {
		bit := slices.Index(helpNames, name)
		if bit >= 0 {
			s.Help |= 1 << bit
		} else if name != "none" {
			return s, 0, badLine("help")
		}
	}
	s.Elapsed, err = parseSeconds(f.head["time"])
	if err != nil {
		return s, 0, badLine("time")
	}
	for s.Result.String() != f.head["result"] {
		s.Result++
		if s.Result > game.Draw {
			return s, 0, badLine("result")
		}
	}
	moves := strings.Fields(f.moves)
	place, err = strconv.Atoi(f.head["place"])
	if err != nil || place < 0 || place > len(moves) {
		return s, 0, badLine("place")
	}
	for _, word := range moves[:place] {
		if move, _, _ := strings.Cut(word, "@"); game.Move(move) != game.Tick && game.Move(move) != game.Shown {
			s.Moves++
		}
	}
	return s, place, nil
}
