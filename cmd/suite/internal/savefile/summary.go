package savefile

import (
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
	// Names holds the names of the people in the seats. One that is not known is empty.
	Names   [2]string
	Help    game.Help
	Elapsed time.Duration
	Timed   bool
	// Resigned is the player who gave the game up, or Nobody.
	Resigned game.Player
	// Result counts a resignation as the other side's win.
	Result game.Result
	// Moves counts the moves up to the current place, as game.Step does.
	Moves int
}

// Summarize describes a game in play.
func Summarize(play *game.Playthrough) Summary {
	return Summary{
		Settings: play.Settings,
		Seats:    play.Seats,
		Names:    play.Names,
		Help:     play.Help,
		Elapsed:  play.Elapsed,
		Timed:    play.Timed(),
		Resigned: play.Resigned,
		Result:   play.Result(),
		Moves:    play.Step(play.Place()).Moves,
	}
}

// Peek describes a saved game without replaying it. For a file that was cut or changed, it fails as Decode does.
func Peek(data []byte) (Summary, error) {
	f, err := parse(data)
	if err != nil {
		return Summary{}, err
	}
	if !f.intact {
		_, err := Decode(data) // only a replay can say where the fault is
		return Summary{}, err
	}
	summary, _, err := f.summarize()
	return summary, err
}

// summarize reads all that needs no rules.
func (f file) summarize() (summary Summary, place int, err error) {
	definition, err := f.readSettings(&summary)
	if err != nil {
		return Summary{}, 0, err
	}
	if err := f.readPlayers(&summary, definition); err != nil {
		return Summary{}, 0, err
	}
	if err := f.readProgress(&summary); err != nil {
		return Summary{}, 0, err
	}
	place, err = strconv.Atoi(f.head["place"])
	if err != nil || place < 0 || place > len(f.moves) {
		return Summary{}, 0, badLine("place")
	}
	summary.Moves = countMoves(f.moves[:place])
	return summary, place, nil
}

// readSettings reads which game it is, and returns that game's definition.
func (f file) readSettings(summary *Summary) (*game.Definition, error) {
	settings, err := game.ParseCode(f.head["settings"])
	if err != nil {
		return nil, badLine("settings")
	}
	listed, err := catalog.Find(settings.Game)
	if err != nil {
		return nil, badLine("settings")
	}
	opening := game.Opening{Definition: &listed.Definition, Code: settings}
	summary.Settings = settings
	summary.Timed = game.NewPlaythrough(opening).Timed()
	return opening.Definition, nil
}

// readPlayers reads who plays, and whether one has resigned.
func (f file) readPlayers(summary *Summary, definition *game.Definition) error {
	forOne := definition.Players() == 1
	if err := summary.Seats.UnmarshalText([]byte(f.head["seats"])); err != nil {
		return err
	}
	if forOne && summary.Seats != (Seats{}) {
		return badLine("seats")
	}
	for seat, key := range nameKeys {
		name, ok := parseName(f.head[key])
		if !ok {
			return badLine(key)
		}
		summary.Names[seat] = name
	}
	resigned, ok := parseSide(f.head["resigned"])
	if !ok || forOne && resigned != game.Nobody {
		return badLine("resigned")
	}
	summary.Resigned = resigned
	return nil
}

// readProgress reads how the game has gone.
func (f file) readProgress(summary *Summary) error {
	var ok bool
	summary.Help, ok = parseHelp(f.head["help"])
	if !ok {
		return badLine("help")
	}
	summary.Elapsed, ok = parseSeconds(f.head["time"])
	if !ok {
		return badLine("time")
	}
	summary.Result, ok = parseResult(f.head["result"])
	if !ok {
		return badLine("result")
	}
	return nil
}

// countMoves counts the moves that a player made, and not those that the clock did.
func countMoves(words []string) int {
	count := 0
	for _, word := range words {
		move, _, _ := strings.Cut(word, timeMark)
		if game.Move(move) != game.Tick && game.Move(move) != game.Shown {
			count++
		}
	}
	return count
}
