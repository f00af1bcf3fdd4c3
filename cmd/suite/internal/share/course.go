package share

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// The keys that a line adds to a code, to tell the course of the game.
const (
	movesKey    game.Key = "moves"
	playedKey   game.Key = "played" // the number of moves, so that a line that was cut short is noticed
	helpKey     game.Key = "help"
	seatsKey    game.Key = "seats"
	timeKey     game.Key = "time" // in milliseconds
	resignedKey game.Key = "resigned"
)

var courseKeys = []game.Key{movesKey, playedKey, helpKey, seatsKey, timeKey, resignedKey}

// aids names the help that a line carries. That a deal was given is plain from the code itself.
var aids = []struct {
	name string
	help game.Help
}{{"undo", game.UsedUndo}, {"hint", game.UsedHint}, {"solution", game.UsedSolution}}

// HasMoves reports whether a code is the line of a game so far.
func HasMoves(code game.Code) bool {
	_, listed := code.Values[movesKey]
	_, counted := code.Values[playedKey]
	return listed || counted
}

// SoFar is the text to share for a game up to its place: its code, what help it had, and its moves.
func SoFar(play *game.Playthrough) string {
	words := []string{Code(play)}
	add := func(key game.Key, values ...string) {
		if len(values) > 0 {
			words = append(words, string(key)+"="+strings.Join(values, ","))
		}
	}
	add(helpKey, helpNames(play.Help)...)
	if play.Seats != [2]game.Seat{} {
		add(seatsKey, savefile.SeatName(play.Seats[0]), savefile.SeatName(play.Seats[1]))
	}
	if play.Timed() {
		add(timeKey, strconv.FormatInt(play.Elapsed.Milliseconds(), 10))
	}
	if play.Resigned != game.Nobody {
		add(resignedKey, strconv.Itoa(int(play.Resigned)))
	}
	add(playedKey, strconv.Itoa(play.Place()))
	moves := make([]string, play.Place())
	for i := range moves {
		moves[i] = string(play.Step(i + 1).State.Last())
	}
	add(movesKey, moves...)
	return strings.Join(words, " ")
}

func helpNames(help game.Help) []string {
	var names []string
	for _, aid := range aids {
		if help&aid.help != 0 {
			names = append(names, aid.name)
		}
	}
	return names
}

func listIn(code game.Code, key game.Key) []string {
	return strings.FieldsFunc(strings.ToLower(code.Values[key]), func(r rune) bool { return r == ',' })
}

func damaged(code game.Code, key game.Key) error {
	return &game.OptionError{Key: key, Value: code.Values[key], Cause: game.Say("option.secretDamaged")}
}

// followCourse brings a game that has just begun to where a line says that it stands.
func followCourse(play *game.Playthrough, line game.Code) error {
	if err := readConditions(play, line); err != nil {
		return err
	}
	moves := listIn(line, movesKey)
	if count, counted := line.Values[playedKey]; counted && count != strconv.Itoa(len(moves)) {
		return damaged(line, movesKey)
	}
	for i, move := range moves {
		if err := play.Play(game.Move(move)); err != nil {
			refusal := game.Say("move.numbered").WithNumber("Number", i+1).Quoting("Move", move)
			return refusal.WithMessage("Cause", game.Explain(err))
		}
	}
	if _, resigned := line.Values[resignedKey]; resigned {
		side := line.Number(resignedKey)
		if side < 1 || side > 2 || play.Definition.Players() != 2 || play.Result() != game.Playing {
			return damaged(line, resignedKey)
		}
		play.Resigned = game.Player(side)
	}
	return nil
}

// readConditions takes the help, the seats and the time from a line.
func readConditions(play *game.Playthrough, line game.Code) error {
	names := listIn(line, helpKey)
	for _, aid := range aids {
		if slices.Contains(names, aid.name) {
			play.Help |= aid.help
		}
	}
	if len(helpNames(play.Help)) != len(names) {
		return damaged(line, helpKey)
	}
	if _, given := line.Values[seatsKey]; given {
		var seats savefile.Seats
		err := seats.UnmarshalText([]byte(strings.Join(listIn(line, seatsKey), " ")))
		if err != nil || play.Definition.Players() != 2 {
			return damaged(line, seatsKey)
		}
		play.Seats = seats
	}
	if text, given := line.Values[timeKey]; given {
		milliseconds, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			return damaged(line, timeKey)
		}
		play.Elapsed = time.Duration(milliseconds) * time.Millisecond
	}
	return nil
}
