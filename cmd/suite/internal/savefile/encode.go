package savefile

import (
	"bytes"
	"fmt"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

// lineLength is short enough that no mail program folds a line of moves.
const lineLength = 72

// Encode returns the text of a saved game. It fails only for a game too long to be opened again.
func Encode(play *game.Playthrough) ([]byte, error) {
	var text bytes.Buffer
	writeHead(&text, play)
	writeMoves(&text, play)
	fmt.Fprintln(&text, "end", checksum(text.String()))
	if text.Len() > Limit {
		return nil, game.Say("save.tooLong").WithNumber("Limit", Limit/disk.MiB)
	}
	return text.Bytes(), nil
}

// writeHead writes the lines before the moves.
func writeHead(text *bytes.Buffer, play *game.Playthrough) {
	fmt.Fprintln(text, signature, versionFor(play))
	fmt.Fprintln(text, "code", play.Definition.Conceal(play.Code))
	fmt.Fprintln(text, "settings", play.Settings)
	fmt.Fprintln(text, "seats", Seats(play.Seats))
	for seat, name := range play.Names {
		if keptName(name) != "" {
			fmt.Fprintln(text, nameKeys[seat], formatName(name))
		}
	}
	fmt.Fprintln(text, "help", formatHelp(play.Help))
	fmt.Fprintln(text, "time", formatSeconds(play.Elapsed))
	fmt.Fprintln(text, "place", play.Place())
	if play.Resigned != game.Nobody {
		fmt.Fprintln(text, "resigned", sideNames[play.Resigned])
	}
	fmt.Fprintln(text, "result", play.Result())
}

func versionFor(play *game.Playthrough) int {
	if play.Resigned != game.Nobody {
		return resignedVersion
	}
	return firstVersion
}

// writeMoves writes every move, with those that were undone, on as many lines as they need.
func writeMoves(text *bytes.Buffer, play *game.Playthrough) {
	text.WriteString("moves")
	room := 0 // what is left of the line
	for place := 1; place <= play.Length(); place++ {
		word := formatMove(play, place)
		needed := len(" ") + len(word)
		if needed > room {
			text.WriteByte('\n')
			room = lineLength
		} else {
			text.WriteByte(' ')
		}
		text.WriteString(word)
		room -= needed
	}
	text.WriteByte('\n')
}

// formatMove gives the move that leads to a place, with its time if that differs from the time of the move before.
func formatMove(play *game.Playthrough, place int) string {
	step := play.Step(place)
	before := play.Step(place - 1)
	move := string(step.State.Last())
	if step.Time.Milliseconds() == before.Time.Milliseconds() {
		return move
	}
	return move + timeMark + formatSeconds(step.Time)
}
