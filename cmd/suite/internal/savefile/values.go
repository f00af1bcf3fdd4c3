package savefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/game"
)

// This file writes and reads the values of single lines.

// helpNames follows the bits of game.Help.
var helpNames = []string{"undo", "hint", "solution", "deal"}

const noHelp = "none"

// HelpNames lists the words for some aids, as stored files write them.
func HelpNames(help game.Help) []string {
	var names []string
	for bit, name := range helpNames {
		if help&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func formatHelp(help game.Help) string {
	names := HelpNames(help)
	if len(names) == 0 {
		return noHelp
	}
	return strings.Join(names, " ")
}

func parseHelp(text string) (help game.Help, ok bool) {
	for name := range strings.FieldsSeq(text) {
		if name == noHelp {
			continue
		}
		bit := slices.Index(helpNames, name)
		if bit < 0 {
			return 0, false
		}
		help |= 1 << bit
	}
	return help, true
}

const (
	// timeMark stands between a move and its time.
	timeMark = "@"
	// decimals is how many digits follow the point, so that a time is in whole milliseconds.
	decimals = 3
	// timeBits limits a time to about 35 years of milliseconds, which cannot overflow a time.Duration.
	timeBits = 40
)

func formatSeconds(elapsed time.Duration) string {
	elapsed = max(0, elapsed)
	seconds := int64(elapsed / time.Second)
	milliseconds := (elapsed % time.Second).Milliseconds()
	return fmt.Sprintf("%d.%03d", seconds, milliseconds)
}

func parseSeconds(text string) (elapsed time.Duration, ok bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	milliseconds, err := strconv.ParseUint(whole+fraction, 10, timeBits)
	if err != nil || len(fraction) != decimals {
		return 0, false
	}
	return time.Duration(milliseconds) * time.Millisecond, true
}

// LongestName is the most characters that a player's name may have.
const LongestName = 30

// nameKeys begin the lines that name the people in the two seats.
var nameKeys = [2]string{"name1", "name2"}

// keptName is a name as a file keeps it: single-spaced, and no longer than LongestName.
func keptName(name string) string {
	shortened := fmt.Sprintf("%.*s", LongestName, singleSpaced(name))
	return strings.TrimSpace(shortened)
}

// formatName quotes a name, so that nothing in it can be taken for a part of the file.
func formatName(name string) string { return strconv.Quote(keptName(name)) }

// parseName reads a quoted name. No text at all is no name.
func parseName(text string) (name string, ok bool) {
	if text == "" {
		return "", true
	}
	name, err := strconv.Unquote(singleSpaced(text))
	return name, err == nil && name == keptName(name)
}

// sideNames are the values of the line "resigned". Without that line, nobody has.
var sideNames = map[game.Player]string{game.Nobody: "", game.First: "first", game.Second: "second"}

func parseSide(text string) (side game.Player, ok bool) {
	for side, name := range sideNames {
		if name == text {
			return side, true
		}
	}
	return game.Nobody, false
}

func parseResult(text string) (result game.Result, ok bool) {
	for result := game.Playing; result <= game.Draw; result++ {
		if result.String() == text {
			return result, true
		}
	}
	return game.Playing, false
}
