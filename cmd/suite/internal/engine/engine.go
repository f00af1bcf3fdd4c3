// Package engine is `suite engine`: the games without a window, as a protocol
// of one line in and one line out. docs/engine.md describes it.
package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
)

// longestLine is the most bytes in a command.
const longestLine = 1 << 20

// session is what the engine remembers between commands.
type session struct {
	play *game.Playthrough // nil until a game is started
	plan coach.Plan        // the solution that best is following
	idea coach.Idea        // the stage of a method that explain is following
	quit bool
}

// Run answers commands until quit or the end of input.
func Run(input io.Reader, output io.Writer) error {
	var s session
	lines := bufio.NewReaderSize(input, longestLine+len("\r\n"))
	for !s.quit {
		line, tooLong, readErr := readLine(lines)
		reply, replies := s.answer(line, tooLong)
		if replies {
			if _, err := fmt.Fprintln(output, reply); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
		if readErr != nil {
			return readErr
		}
	}
	return nil
}

// readLine returns the next line. One that is too long is skipped, and never held in memory.
func readLine(lines *bufio.Reader) (line string, tooLong bool, err error) {
	data, err := lines.ReadSlice('\n')
	line = strings.TrimRight(string(data), "\r\n")
	tooLong = len(line) > longestLine
	for errors.Is(err, bufio.ErrBufferFull) {
		tooLong = true
		_, err = lines.ReadSlice('\n')
	}
	return line, tooLong, err
}

// answer returns the reply to a line, if it gets one.
func (s *session) answer(line string, tooLong bool) (reply string, replies bool) {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
	var payload string
	var err error
	switch {
	case tooLong:
		err = game.Say("engine.longLine")
	case line == "":
		return "", false
	case !utf8.ValidString(line):
		err = game.Say("code.notText")
	default:
		payload, err = s.run(splitCommand(line))
	}
	if err != nil {
		return "error " + locale.For(locale.English).Say(game.Explain(err)), true
	}
	return strings.TrimSpace("ok " + payload), !s.quit
}

// splitCommand returns a line's first word in lower case, and the rest of the line.
func splitCommand(line string) (name, argument string) {
	end := strings.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		end = len(line)
	}
	return strings.ToLower(line[:end]), strings.TrimSpace(line[end:])
}
