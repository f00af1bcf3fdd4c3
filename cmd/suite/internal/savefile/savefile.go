// Package savefile reads and writes saved games: the .parlour files that
// autosave, Save as and the engine share. docs/files.md describes the format.
package savefile

import (
	"fmt"
	"hash/crc32"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	// Extension ends the name of a saved game.
	Extension = ".parlour"
	// Limit is the size of the largest saved game, in bytes.
	Limit = 4 * disk.MiB

	signature = "Parlour saved game, version"
)

// The versions of the format. A file gets the lowest that can hold its game, so that an older Parlour opens all it can.
const (
	firstVersion    = 1
	resignedVersion = 2 // adds the line "resigned"
	newestVersion   = resignedVersion
)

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
	if err != nil {
		return disk.Blame(path, err)
	}
	if err := disk.Write(path, data, disk.Public); err != nil {
		return disk.Blame(path, err)
	}
	return nil
}

// checksumDigits is the length of a checksum.
const checksumDigits = 8

// checksum covers the words and not the space between them, which editors change.
func checksum(text string) string {
	sum := crc32.ChecksumIEEE([]byte(singleSpaced(text)))
	return fmt.Sprintf("%0*x", checksumDigits, sum)
}

// singleSpaced returns the words of a text, joined by single spaces.
func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
