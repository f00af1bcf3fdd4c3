// Package savefile reads and writes saved games: the .parlour files that
// autosave, Save as and the engine share. docs/files.md describes the format.
package savefile

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	// Extension ends the name of a saved game.
	Extension = ".parlour"
	// Limit is the size of the largest saved game, in bytes.
	Limit = 4 * disk.MiB

	signature  = "Parlour saved game, version"
	version    = 1
	lineLength = 72 // short enough that no mail program folds it
)

// helpNames follows the bits of game.Help.
var helpNames = []string{"undo", "hint", "solution", "deal"}

// Read opens a saved game. Its error is a game.Message that names the file and the cause.
func Read(path string) (*game.Playthrough, error) {
	data, err := disk.Read(path, Limit)
	if err != nil {
		return nil, disk.Blame(path, err)
	}
	play, err := Decode(data)
	if err != nil {
		return nil, disk.Blame(path, err)
	}
	return play, nil
}

// Write saves a game, whole or not at all. Its error is a game.Message that names the file and the cause.
func Write(path string, play *game.Playthrough) error {
	data, err := Encode(play)
	if err == nil {
		err = disk.Write(path, data, disk.Public)
	}
	if err != nil {
		return disk.Blame(path, err)
	}
	return nil
}

// Encode returns the text of a saved game. It fails only for a game too long to be opened again.
func Encode(play *game.Playthrough) ([]byte, error) {
	text := fmt.Appendf(nil, "%s %d\ncode %s\nsettings %s\nseats %s\nhelp %s\ntime %s\nplace %d\nresult %s\nmoves",
		signature, version, play.Definition.Conceal(play.Code), play.Settings, Seats(play.Seats),
		helpText(play.Help), appendSeconds(nil, play.Elapsed), play.Place(), play.Current().Result())
	lineStart := -lineLength
	for place := 1; place <= play.Length(); place++ {
		step := play.Step(place)
		gap := len(text)
		text = append(append(text, ' '), step.State.Last()...)
		if step.Time.Milliseconds() != play.Step(place-1).Time.Milliseconds() {
			text = appendSeconds(append(text, '@'), step.Time)
		}
		if len(text)-lineStart > lineLength {
			text[gap] = '\n'
			lineStart = gap
		}
	}
	text = fmt.Appendf(text, "\nend %s\n", checksum(string(text)))
	if len(text) > Limit {
		return nil, game.Say("save.tooLong").WithNumber("Limit", Limit/disk.MiB)
	}
	return text, nil
}

func helpText(help game.Help) string {
	var names []string
	for bit, name := range helpNames {
		if help&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, " ")
}

func appendSeconds(text []byte, d time.Duration) []byte {
	ms := max(0, d.Milliseconds())
	return append(strconv.AppendInt(text, ms/1000, 10), '.', byte('0'+ms/100%10), byte('0'+ms/10%10), byte('0'+ms%10))
}

// checksum covers the words and not the space between them, which editors change.
func checksum(text string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(text), " "))))
}
